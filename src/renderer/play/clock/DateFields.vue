<script setup lang="ts">
import { computed } from 'vue'
import { MAX_MONTH_DAYS, MAX_YEAR } from '@api/base/campaign'
import { useCampaign } from '@renderer/base/campaign/store'
import NumberField from '@renderer/ui/NumberField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import type { CalendarDate } from '@rules/calendar/calendar'
import { t } from './texts'

const date = defineModel<CalendarDate>({ required: true })
const campaign = useCampaign()
const months = computed(() =>
  campaign.calendar.months.map((_, i) => ({
    value: i + 1,
    label: campaign.dates.monthName(i + 1),
  })),
)

function change(changes: Partial<CalendarDate>): void {
  const { year, month, day } = date.value
  date.value = { year, month, day, ...changes }
}
</script>

<template>
  <NumberField
    class="short"
    :label="t('day')"
    :min="1"
    :max="MAX_MONTH_DAYS"
    :model-value="date.day"
    @update:model-value="change({ day: $event })"
  />
  <SelectField
    class="grow"
    :label="t('month')"
    :options="months"
    :model-value="date.month"
    @update:model-value="change({ month: $event })"
  />
  <NumberField
    class="year"
    :label="t('year')"
    :min="-MAX_YEAR"
    :max="MAX_YEAR"
    :model-value="date.year"
    @update:model-value="change({ year: $event })"
  />
</template>

<style scoped>
.year {
  flex: none;
  width: 58px;
}
</style>
