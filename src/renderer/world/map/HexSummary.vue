<script setup lang="ts">
import { computed } from 'vue'
import { translator } from '@renderer/i18n'
import type { Hex } from '@rules/hex/grid'
import { terrainName } from '@wording/base/names'
import type { Land } from './drawing/land'
import { dangerOf, factsOf } from './land'
import { t } from './texts'

const { land, hex } = defineProps<{ land: Land; hex: Hex }>()

const summary = computed(() => {
  const { label, terrain, zone, fogged } = factsOf(land, hex)
  return [
    label,
    terrain && terrainName(translator, terrain),
    zone ? `${zone.name}, ${dangerOf(zone)}` : t('noZone'),
    fogged && t('inFog'),
  ]
    .filter(Boolean)
    .join(' · ')
})
</script>

<template>
  <p>{{ summary }}</p>
</template>
