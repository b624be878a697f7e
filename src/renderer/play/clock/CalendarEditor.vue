<script setup lang="ts">
import { computed } from 'vue'
import { MAX_MONTH_DAYS, MAX_MONTHS } from '@api/base/campaign'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import type { Calendar } from '@rules/calendar/calendar'
import { keepingToday, withLeaps, withoutMonth, withoutWeekday } from '@rules/calendar/editing'
import DateFields from './DateFields.vue'
import { t } from './texts'

const campaign = useCampaign()
const { dates } = campaign
const calendar = computed(() => campaign.calendar)

/** Sends only what differs. */
function edit(wanted: Partial<Calendar>) {
  const differs = ([field, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(calendar.value[field as keyof Calendar])
  const changes: Partial<Calendar> = Object.fromEntries(Object.entries(wanted).filter(differs))
  return act('campaign.setCalendar', { changes })
}

const reshape = (changes: Partial<Calendar>) =>
  edit(keepingToday(calendar.value, campaign.now, changes))
const setLeaps = (changes: Partial<Calendar>) =>
  edit(withLeaps(calendar.value, campaign.now, changes))

// A stock name goes by its position, so those after a gap are written out before they move.
function removeMonth(index: number): unknown {
  const months = calendar.value.months.map(({ name, days }, i) => ({
    name: i > index ? dates.monthName(i + 1) : name,
    days,
  }))
  return edit(withoutMonth({ ...calendar.value, months }, campaign.now, index + 1))
}

function removeWeekday(index: number): unknown {
  const weekdays = calendar.value.weekdays.map((name, i) =>
    i > index ? dates.weekdayName(i + 1) : name,
  )
  return edit(withoutWeekday({ ...calendar.value, weekdays }, campaign.now, index + 1))
}
</script>

<template>
  <section class="card stack" :aria-label="t('calendar')">
    <h2>{{ t('calendar') }}</h2>
    <CheckField
      :label="t('countsDays')"
      :model-value="calendar.countsDays"
      @update:model-value="edit({ countsDays: $event })"
    />
    <details v-if="!calendar.countsDays">
      <summary>{{ t('editCalendar', { first: dates.date(0) }) }}</summary>
      <div class="columns">
        <div class="stack tight">
          <h3>{{ t('months') }}</h3>
          <div v-for="(month, index) in calendar.months" :key="index" class="row">
            <TextField
              class="grow"
              bare
              required
              :label="`${t('month')} ${index + 1}`"
              :model-value="dates.monthName(index + 1)"
              @update:model-value="
                edit({ months: calendar.months.with(index, { ...month, name: $event }) })
              "
            />
            <NumberField
              class="narrow"
              bare
              :label="t('daysIn', { n: index + 1 })"
              :min="1"
              :max="MAX_MONTH_DAYS"
              :model-value="month.days"
              @update:model-value="
                reshape({ months: calendar.months.with(index, { ...month, days: $event }) })
              "
            />
            <DeleteButton
              :name="dates.monthName(index + 1)"
              :disabled="calendar.months.length < 2"
              @click="removeMonth(index)"
            />
          </div>
          <QuickAdd
            v-if="calendar.months.length < MAX_MONTHS"
            :label="t('newMonth')"
            :add="(name) => reshape({ months: [...calendar.months, { name, days: 30 }] })"
          />
        </div>
        <div class="stack tight">
          <template v-for="anchor in ['epoch', 'weekStart'] as const" :key="anchor">
            <h3>{{ t(anchor) }}</h3>
            <div class="row top" role="group" :aria-label="t(anchor)">
              <DateFields
                :model-value="calendar[anchor]"
                @update:model-value="edit({ [anchor]: $event })"
              />
            </div>
          </template>
          <div class="fields">
            <NumberField
              :label="t('leapEvery')"
              :max="1000"
              :model-value="calendar.leapEvery"
              @update:model-value="setLeaps({ leapEvery: $event })"
            />
            <SelectField
              :label="t('leapMonth')"
              :disabled="calendar.leapEvery === 0"
              :options="
                calendar.months.map((_, i) => ({ value: i + 1, label: dates.monthName(i + 1) }))
              "
              :model-value="calendar.leapMonth"
              @update:model-value="setLeaps({ leapMonth: $event })"
            />
          </div>
          <h3>{{ t('weekdays') }}</h3>
          <div v-for="(_, index) in calendar.weekdays" :key="index" class="row">
            <TextField
              class="grow"
              bare
              required
              :label="t('weekday', { n: index + 1 })"
              :model-value="dates.weekdayName(index + 1)"
              @update:model-value="edit({ weekdays: calendar.weekdays.with(index, $event) })"
            />
            <DeleteButton
              :name="dates.weekdayName(index + 1)"
              :disabled="calendar.weekdays.length < 2"
              @click="removeWeekday(index)"
            />
          </div>
          <QuickAdd
            v-if="calendar.weekdays.length < MAX_MONTHS"
            :label="t('newWeekday')"
            :add="(name) => reshape({ weekdays: [...calendar.weekdays, name] })"
          />
        </div>
      </div>
    </details>
  </section>
</template>

<style scoped>
h3 {
  margin-top: 10px;
}
</style>
