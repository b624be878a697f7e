<script setup lang="ts">
import type { Foe } from '@api/play/foe'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import { ELEMENTS } from '@rules/kaminohikari/elements'
import { DERIVED } from '@rules/kaminohikari/stats'

const { foe } = defineProps<{ foe: Foe }>()
const { data: sheet } = useQuery('character.get', () => ({ id: foe.sheetId ?? '' }))
</script>

<template>
  <p
    v-for="(stats, index) in sheet ? [DERIVED, ELEMENTS] : []"
    :key="index"
    :class="{ quiet: index > 0 }"
  >
    {{ stats.map((stat) => `${word(`source.${stat}`)} ${sheet?.stats[stat].value}`).join(' · ') }}
  </p>
</template>
