<script setup lang="ts">
import { computed } from 'vue'
import type { AlmanacDay } from '@api/play/almanac'
import type { Climate } from '@api/play/weather'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import SelectField from '@renderer/ui/SelectField.vue'
import { dawnOf } from '@rules/calendar/rhythm'
import { weatherOf, type Weather } from '@rules/crusade/weather'
import { weatherName } from '@wording/play/almanac'
import { t } from './texts'

const { day, climate } = defineProps<{ day: AlmanacDay; climate: Climate }>()
const { dates } = useCampaign()

/** The day's own weather is among them, even if its row has been changed since. */
const options = computed(() => {
  const all = [...climate.rows, ...(day.weather ? [day.weather] : [])]
  const byName = new Map(all.map((each) => [weatherName(translator, each), each]))
  return [
    ...[...byName].map(([label, value]) => ({ label, value })),
    ...(day.isChosen || !day.weather ? [{ label: t('byChance'), value: null }] : []),
  ]
})

const set = (weather: Weather | null) =>
  act('weather.set', {
    climateId: climate.id,
    day: day.day,
    weather: weather && weatherOf(weather),
  })
</script>

<template>
  <SelectField
    bare
    :label="t('weatherOn', { day: dates.day(dawnOf(day.day)) })"
    :options
    :model-value="day.weather"
    @update:model-value="set"
  />
</template>
