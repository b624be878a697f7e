<script setup lang="ts">
import type { Foe } from '@api/foe'
import { useQuery } from '../../calls/queries'
import CharacterSheet from './CharacterSheet.vue'

const { foe } = defineProps<{ foe: Foe }>()
const { data: character } = useQuery('character.get', () => ({ id: foe.sheetId ?? '' }))
</script>

<template>
  <CharacterSheet v-if="character" :character />
</template>
