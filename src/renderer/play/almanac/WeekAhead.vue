<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import { dawnOf } from '@rules/calendar/rhythm'
import { matters } from '@rules/crusade/weather'
import { moonName, weatherEffects, weatherName } from '@wording/play/almanac'
import DayMarks from './DayMarks.vue'
import DayWeather from './DayWeather.vue'
import SkyIcon from './SkyIcon.vue'
import { t } from './texts'

defineEmits<{ leave: [] }>()
const campaign = useCampaign()
const { data: almanac } = useQuery('almanac.days', { count: 8 })
const { data: climates } = useQuery('climate.list', {})
const today = computed(() => almanac.value?.days[0])
const climate = computed(() => climates.value?.find(({ id }) => id === almanac.value?.climateId))
const facts = computed(() =>
  today.value
    ? [
        word(`season.${today.value.season}`),
        ...today.value.moons.map((moon) => moonName(translator, moon)),
        ...today.value.occasions.map(({ title }) => title),
      ]
    : [],
)
</script>

<template>
  <h3>{{ t('today') }}</h3>
  <p>{{ facts.join(' · ') }}</p>
  <div v-if="today?.weather && climate" class="stack tight">
    <DayWeather :day="today" :climate />
    <p class="quiet fine">{{ weatherEffects(translator, today.weather) || t('noEffect') }}</p>
  </div>
  <h3>{{ t('ahead') }}</h3>
  <div class="week fine">
    <template v-for="day in almanac?.days.slice(1)" :key="day.day">
      <span class="quiet nowrap">{{ campaign.dates.day(dawnOf(day.day)) }}</span>
      <div>
        <p v-if="day.weather" class="row tight" :class="{ warn: matters(day.weather) }">
          <SkyIcon :sky="day.weather.sky" /> {{ weatherName(translator, day.weather) }}
        </p>
        <DayMarks :day />
      </div>
    </template>
  </div>
  <RouterLink class="link" :to="linkTo('prep', 'calendar')" @click="$emit('leave')">
    {{ t('openCalendar') }}
  </RouterLink>
</template>

<style scoped>
.week {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 4px 12px;
}
</style>
