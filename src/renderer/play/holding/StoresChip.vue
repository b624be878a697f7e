<script setup lang="ts">
import { computed } from 'vue'
import type { HoldingView } from '@api/play/holding'
import HintTip from '@renderer/ui/HintTip.vue'
import { t } from './texts'

const [FEW_DAYS, WEEK] = [3, 7]

const { holding } = defineProps<{ holding: HoldingView }>()
const working = computed(() => {
  const { appetite, lastsDays, holdsDays, siege } = holding
  return [
    t('eats', { n: appetite }),
    siege && t('cutOff'),
    holdsDays !== null && holdsDays !== lastsDays && t('withPacks', { n: holdsDays }),
  ]
    .filter(Boolean)
    .join(' ')
})
const tone = computed(() => {
  const days = holding.lastsDays ?? Infinity
  return days < FEW_DAYS ? 'bad' : days < WEEK ? 'warn' : 'good'
})
</script>

<template>
  <HintTip v-if="holding.appetite > 0" :text="working">
    <span class="chip" :class="tone">
      {{ holding.lastsDays === null ? t('feedsItself') : t('lasts', { n: holding.lastsDays }) }}
    </span>
  </HintTip>
</template>
