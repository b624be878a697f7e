<script setup lang="ts">
import { computed } from 'vue'
import { MAX_MONTH_DAYS } from '@api/base/campaign'
import { MAX_SPAN_DAYS } from '@api/play/almanac'
import { useCampaign } from '@renderer/base/campaign/store'
import { word } from '@renderer/i18n'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { dateOf } from '@rules/calendar/calendar'
import { moonsOf } from '@rules/calendar/moons'
import type { Recurrence } from '@rules/calendar/recurrence'
import { dawnOf } from '@rules/calendar/rhythm'
import DayOfYearFields from './DayOfYearFields.vue'
import { useToday } from './days'
import { t } from './texts'

const EVERY = ['year', 'month', 'week', 'moon', 'span', 'dawn'] as const

const recurrence = defineModel<Recurrence>({ required: true })
const [campaign, { today, nextDay }] = [useCampaign(), useToday()]
const next = computed(() => nextDay(recurrence.value, today.value + 1))

const weekdays = computed(() =>
  campaign.calendar.weekdays.map((_, i) => ({
    value: i + 1,
    label: campaign.calendar.countsDays ? String(i + 1) : campaign.dates.weekdayName(i + 1),
  })),
)
const moons = computed(() =>
  moonsOf(campaign.calendar).map(({ name }, value) => ({ value, label: name ?? t('moon') })),
)

/** Its next day stays, where the new rule can keep it. */
function repeat(every: Recurrence['every']): void {
  const { month, day, weekday } = dateOf(campaign.calendar, dawnOf(next.value))
  const usual: Record<typeof every, Recurrence> = {
    dawn: { every: 'dawn' },
    week: { every: 'week', weekday },
    month: { every: 'month', day },
    year: { every: 'year', month, day },
    span: { every: 'span', days: 10, from: next.value },
    moon: { every: 'moon', moon: 0, phase: 'full' },
  }
  recurrence.value = usual[every]
}

const change = (changes: object) => (recurrence.value = { ...recurrence.value, ...changes })
</script>

<template>
  <SelectField
    :label="t('repeats')"
    :options="optionsOf(EVERY, (each) => t(`every.${each}`))"
    :model-value="recurrence.every"
    @update:model-value="repeat"
  />
  <DayOfYearFields
    v-if="recurrence.every === 'year'"
    :model-value="recurrence"
    @update:model-value="change"
  />
  <NumberField
    v-else-if="recurrence.every === 'month'"
    class="short"
    :label="t('day')"
    :min="1"
    :max="MAX_MONTH_DAYS"
    :model-value="recurrence.day"
    @update:model-value="change({ day: $event })"
  />
  <SelectField
    v-else-if="recurrence.every === 'week'"
    :label="t('weekday')"
    :options="weekdays"
    :model-value="recurrence.weekday"
    @update:model-value="change({ weekday: $event })"
  />
  <template v-else-if="recurrence.every === 'span'">
    <NumberField
      class="short"
      :label="t('spanDays')"
      :min="1"
      :max="MAX_SPAN_DAYS"
      :model-value="recurrence.days"
      @update:model-value="change({ days: $event, from: next })"
    />
    <NumberField
      :label="t('daysToGo')"
      :min="1"
      :max="MAX_SPAN_DAYS"
      :model-value="next - today"
      @update:model-value="change({ from: today + $event })"
    />
  </template>
  <template v-else-if="recurrence.every === 'moon'">
    <SelectField
      v-if="moons.length > 1"
      :label="t('moon')"
      :options="moons"
      :model-value="recurrence.moon"
      @update:model-value="change({ moon: $event })"
    />
    <SelectField
      :label="t('phase')"
      :options="optionsOf(['full', 'new'] as const, (each) => word(`phase.${each}`))"
      :model-value="recurrence.phase"
      @update:model-value="change({ phase: $event })"
    />
  </template>
</template>
