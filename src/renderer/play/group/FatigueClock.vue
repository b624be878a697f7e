<script setup lang="ts">
import { useCampaign } from '@renderer/base/campaign/store'
import { word } from '@renderer/i18n'
import HintTip from '@renderer/ui/HintTip.vue'
import MeterBar from '@renderer/ui/MeterBar.vue'
import type { FatigueClock } from '@rules/travel/fatigue'
import { t } from './texts'

const TONES = { fresh: 'good', fatigued: 'warn', exhausted: 'bad' } as const

defineProps<{ clock: FatigueClock }>()
const campaign = useCampaign()
</script>

<template>
  <div class="stack tight">
    <div class="row wrap line">
      <slot />
      <span v-if="clock.level !== 'fresh'" class="chip" :class="TONES[clock.level]">
        {{ word(`fatigue.${clock.level}`) }}
      </span>
      <span class="quiet fine nowrap figures">
        <slot name="figures" />
        <HintTip
          v-if="clock.level !== 'exhausted'"
          topic="fatigue"
          :text="t(`clockHint.${clock.level}`, { lasts: clock.lasts ?? 0 })"
        >
          {{ t('clock', { hours: clock.hours, lasts: clock.lasts ?? 0 }) }}
        </HintTip>
      </span>
    </div>
    <MeterBar
      :label="t('fatigueMeter')"
      :tone="TONES[clock.level]"
      :value="clock.lasts ? clock.hours : 1"
      :max="clock.lasts ?? 1"
      :per="campaign.rules.hexHours"
    />
  </div>
</template>

<style scoped>
.line {
  gap: 2px 6px;
}

.figures {
  display: flex;
  gap: 10px;
  margin-left: auto;
}
</style>
