<script setup lang="ts">
import type { EncounterView } from '@api/play/encounter'
import AutoBattle from './AutoBattle.vue'
import { useBattle } from './battle'

const { encounter } = defineProps<{ encounter: EncounterView }>()
const battle = useBattle(() => encounter)
</script>

<template>
  <AutoBattle
    v-if="battle && (!encounter.tactical || battle.lines.length > 0)"
    :encounter
    :battle
  />
</template>
