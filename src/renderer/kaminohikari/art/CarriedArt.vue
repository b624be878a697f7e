<script setup lang="ts">
import { computed } from 'vue'
import type { ArtUse } from '@api/kaminohikari/art'
import type { CharacterView } from '@api/kaminohikari/sheet'
import { useQuery } from '@renderer/calls/queries'
import { artIn } from '@rules/kaminohikari/arts'
import ArtChances from './ArtChances.vue'

const { character, action } = defineProps<{
  character: CharacterView
  action: ArtUse & { kind: 'art' }
}>()
const art = computed(() => artIn(character, action.art))
const { data: odds } = useQuery('art.odds', () => {
  const { kind, ...use } = action
  return { id: character.id, ...use }
})
</script>

<template>
  <ArtChances v-if="odds && art" :odds :art :doer="character.name" />
</template>
