<script setup lang="ts">
import type { Forecast } from '@api/travel'
import { sum } from '@rules/arithmetic'
import { groupName } from '@wording/names'
import { computed } from 'vue'
import { voice, word } from '../../i18n'
import HintTip from '../../ui/HintTip.vue'
import WarningLine from '../../ui/WarningLine.vue'
import { useCampaign } from '../campaign/store'
import { t } from './texts'

const { forecast } = defineProps<{ forecast: Forecast }>()
const { dates } = useCampaign()

const working = computed(() => {
  const rolled = forecast.legs.filter((leg) => leg.eventChance > 0)
  const factors = [...Map.groupBy(rolled, (leg) => leg.eventChance)].map(
    ([chance, { length }]) => `${voice.number(1 - chance)}^${length}`,
  )
  return t('anyEventWorking', { working: `1 − ${factors.join(' × ') || 1}` })
})

const warnings = computed(() => {
  const { legs, exhausted, busy, unpainted } = forecast
  const tiring = legs.flatMap(({ tires, at, arrives }) =>
    [...Map.groupBy(tires, ({ level }) => level)].map(([level, those]) =>
      t('tires', {
        names: voice.list(those.map(({ who }) => groupName(voice, who))),
        level: word(`fatigue.${level}`),
        hex: at.label,
        time: dates.moment(arrives),
      }),
    ),
  )
  return [
    ...(exhausted.length > 0 ? [t('exhausted', { names: voice.list(exhausted) })] : []),
    ...tiring,
    ...(busy.length > 0 ? [t('busy', { names: voice.list(busy) })] : []),
    ...(unpainted > 0 ? [t('unpainted', { hexes: word('hexes', { n: unpainted }) })] : []),
  ]
})
</script>

<template>
  <div class="card stack">
    <div class="figures">
      <p>
        <b class="big">{{ word('hexes', { n: forecast.legs.length }) }}</b>
        {{ t('moving', { time: voice.duration(sum(forecast.legs.map((leg) => leg.minutes))) }) }}
      </p>
      <p>
        <b class="big">{{ dates.clock(forecast.arrives) }}</b>
        {{ t('arrival', { day: dates.day(forecast.arrives) }) }}
      </p>
      <p>
        <b class="big"
          ><HintTip :text="working">{{ voice.percent(forecast.eventChance) }}</HintTip></b
        >
        {{ t('anyEvent') }}
      </p>
      <p>
        <b class="big">{{
          forecast.maxRating ? word('rating', { n: `1–${forecast.maxRating}` }) : '—'
        }}</b>
        {{ t('expected', { n: forecast.expectedEvents }) }}
      </p>
    </div>
    <WarningLine v-for="warning in warnings" :key="warning" class="fine">{{ warning }}</WarningLine>
  </div>
</template>

<style scoped>
.figures {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 6px 10px;
  color: var(--quiet);
  font-size: 12.5px;

  .big {
    display: block;
    color: var(--text);
  }
}
</style>
