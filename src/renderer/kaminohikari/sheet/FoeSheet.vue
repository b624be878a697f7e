<script setup lang="ts">
import type { Foe } from '@api/play/foe'
import { useQuery } from '@renderer/calls/queries'
import CharacterSheet from './CharacterSheet.vue'

const { foe } = defineProps<{ foe: Foe }>()
const { data: character } = useQuery('character.get', () => ({ id: foe.sheetId ?? '' }))
</script>

<template>
  <CharacterSheet v-if="character" :character />
</template>
