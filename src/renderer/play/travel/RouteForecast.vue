<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { Forecast } from '@api/play/travel'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { translator, word } from '@renderer/i18n'
import HintTip from '@renderer/ui/HintTip.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { sum } from '@rules/arithmetic'
import { describeEntry } from '@wording/base/entries'
import { groupName } from '@wording/base/names'
import { weatherEffects, weatherName } from '@wording/play/almanac'
import { useGame } from '../game'
import RiskLine from '../skirmish/RiskLine.vue'
import { t } from './texts'

const { forecast, groupId } = defineProps<{ forecast: Forecast; groupId: string }>()
const [campaign, game] = [useCampaign(), useGame()]
const { dates } = campaign

const working = computed(() => {
  const rolled = [...forecast.legs, ...forecast.camps].filter((each) => each.eventChance > 0)
  const factors = [...Map.groupBy(rolled, (leg) => leg.eventChance)].map(
    ([chance, { length }]) => `${translator.number(1 - chance)}^${length}`,
  )
  return t('anyEventWorking', { working: `1 − ${factors.join(' × ') || 1}` })
})

/** A place that is passed twice is named when it is first reached. */
const sights = computed(() => {
  const all = forecast.legs.flatMap(({ places, at, arrives }) =>
    places.map((place) => ({ ...place, at, arrives })),
  )
  return [...Map.groupBy(all, ({ id }) => id).values()].flatMap((visits) => visits.slice(0, 1))
})

const isHungry = computed(() => {
  const { needed, appetite, held } = forecast.rations
  return needed + appetite > held + forecast.drawn
})

/** Each spell of weather that makes a difference, with the hexes that are ridden in it. */
const spells = computed(() => {
  const { legs } = forecast
  const words = legs.map(
    ({ weather }) =>
      weather && `${weatherName(translator, weather)} (${weatherEffects(translator, weather)})`,
  )
  return legs.flatMap(({ at }, first) => {
    const weather = words[first]
    if (!weather || weather === words[first - 1]) return []
    const after = words.findIndex((each, index) => index > first && each !== weather)
    const last = legs.at(after < 0 ? -1 : after - 1)?.at
    return `${weather}: ${last === at ? at.label : `${at.label} – ${last?.label}`}.`
  })
})

/** Under daily life a squad marches on hungry, and the clock does not stop for it. */
const hungerText = computed(() =>
  campaign.rules.dailyLife && campaign.groups.find(({ id }) => id === groupId)?.kind !== 'party'
    ? 'goesHungry'
    : 'hungry',
)

const warnings = computed(() => {
  const { legs, hungry, onFoot, exhausted, busy, unpainted, emptyZones } = forecast
  const tiring = legs.flatMap(({ tires, at, arrives }) =>
    [...Map.groupBy(tires, ({ time }) => time)].flatMap(([time, then]) =>
      [...Map.groupBy(then, ({ level }) => level)].map(([level, those]) =>
        t(time < arrives ? 'tiresOnTheWay' : 'tires', {
          names: translator.list(those.map(({ who }) => groupName(translator, who))),
          level: word(`fatigue.${level}`),
          hex: at.label,
          time: dates.moment(time),
        }),
      ),
    ),
  )
  return [
    ...(game.marchWarnings?.(forecast, groupId) ?? []),
    ...(exhausted.length > 0
      ? [word('hint.exhausted', { names: translator.list(exhausted) })]
      : []),
    ...(hungry
      ? [t(hungerText.value, { hex: hungry.at.label, time: dates.moment(hungry.time) })]
      : []),
    ...(forecast.starves > 0 ? [t('starves', { n: forecast.starves })] : []),
    ...forecast.failing.map(({ entry, time }) =>
      t('failing', { what: describeEntry(translator, entry), time: dates.moment(time) }),
    ),
    ...(onFoot.length > 0 ? [t('onFoot', { names: translator.list(onFoot) })] : []),
    ...tiring,
    ...(busy.length > 0 ? [t('busy', { names: translator.list(busy) })] : []),
    ...legs.flatMap(({ at, prepared: name }) =>
      name ? t('prepared', { hex: at.label, name }) : [],
    ),
    ...(emptyZones.length > 0 ? [t('emptyZones', { zones: translator.list(emptyZones) })] : []),
    ...(unpainted > 0
      ? [word('hint.routeInNoZone', { hexes: word('hexes', { n: unpainted }) })]
      : []),
  ]
})
</script>

<template>
  <div class="card stack">
    <div class="figures">
      <p>
        <b class="big">{{ word('hexes', { n: forecast.legs.length }) }}</b>
        {{
          t('moving', { time: translator.duration(sum(forecast.legs.map((leg) => leg.minutes))) })
        }}
      </p>
      <p>
        <b class="big">{{ dates.clock(forecast.arrives) }}</b>
        {{ t(forecast.turns === null ? 'arrival' : 'back', { day: dates.day(forecast.arrives) }) }}
      </p>
      <p>
        <b class="big"
          ><HintTip topic="travel" :text="working">{{
            translator.percent(forecast.eventChance)
          }}</HintTip></b
        >
        {{ t('anyEvent') }}
      </p>
      <p>
        <template v-if="forecast.maxRating">
          <b class="big">{{ word('rating', { n: `1–${forecast.maxRating}` }) }}</b>
          {{ t('expected', { n: forecast.expectedEvents }) }}
        </template>
        <template v-else>
          <b class="big">{{ translator.number(forecast.expectedEvents) }}</b>
          {{ t('onAverage') }}
        </template>
      </p>
    </div>
    <slot />
    <RiskLine v-if="forecast.risk" :risk="forecast.risk" />
    <div v-if="sights.length > 0" class="fine" role="group" :aria-label="t('onTheWay')">
      <h3>{{ t('onTheWay') }}</h3>
      <p v-for="{ id, name, hidden, at, arrives } in sights" :key="id">
        <span class="quiet">{{ at.label }}</span>{{ ' ' }}
        <RouterLink class="link" :to="linkTo('prep', id)">{{ name }}</RouterLink>
        <span class="quiet">
          · {{ dates.moment(arrives) }}{{ hidden ? ` · ${t('hiddenPlace')}` : '' }}</span
        >
      </p>
    </div>
    <div class="fine quiet">
      <p v-if="forecast.goal && forecast.turns !== null">
        {{ t('turns', { hex: forecast.goal.label, time: dates.moment(forecast.turns) }) }}
      </p>
      <p v-for="(spell, index) in spells" :key="index" class="warn">{{ spell }}</p>
      <p v-for="{ at, begins } in forecast.camps" :key="begins">
        {{ t('camp', { hex: at.label, time: dates.moment(begins) }) }}
      </p>
      <p v-if="forecast.rations.appetite > 0" :class="{ bad: isHungry }">
        {{ t('rations', forecast.rations) }}
        {{ forecast.drawn > 0 ? t('drawn', { n: forecast.drawn }) : '' }}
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
