<script setup lang="ts">
import { computed } from 'vue'
import { MAX_MONTH_DAYS } from '@api/base/campaign'
import { useCampaign } from '@renderer/base/campaign/store'
import NumberField from '@renderer/ui/NumberField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { dateOf, type DayOfYear } from '@rules/calendar/calendar'
import { dawnOf } from '@rules/calendar/rhythm'
import { useToday } from './days'
import { t } from './texts'

defineProps<{ bare?: boolean }>()
const date = defineModel<DayOfYear>({ required: true })
const [campaign, { nextDay }] = [useCampaign(), useToday()]
const months = computed(() =>
  campaign.calendar.months.map((_, i) => ({
    value: i + 1,
    label: campaign.dates.monthName(i + 1),
  })),
)

function setCount(count: number): void {
  const { month, day } = dateOf(campaign.calendar, dawnOf(count - 1))
  date.value = { month, day }
}
</script>

<template>
  <NumberField
    v-if="campaign.calendar.countsDays"
    class="narrow"
    :label="t('day')"
    :bare
    :min="1"
    :model-value="nextDay({ ...date, every: 'year' }) + 1"
    @update:model-value="setCount"
  />
  <template v-else>
    <NumberField
      class="short"
      :label="t('day')"
      :bare
      :min="1"
      :max="MAX_MONTH_DAYS"
      :model-value="date.day"
      @update:model-value="date = { ...date, day: $event }"
    />
    <SelectField
      :label="t('month')"
      :bare
      :options="months"
      :model-value="date.month"
      @update:model-value="date = { ...date, month: $event }"
    />
  </template>
</template>
