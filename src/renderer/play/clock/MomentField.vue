<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { LIMITS } from '@api/base/fields'
import { useCampaign } from '@renderer/base/campaign/store'
import NumberField from '@renderer/ui/NumberField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { dateOf, hasDate, timeOf } from '@rules/calendar/calendar'
import { DAY, dayOf, HOUR, timeOfDay } from '@rules/calendar/time'
import DateFields from './DateFields.vue'
import { t } from './texts'

defineProps<{ label: string }>()
const time = defineModel<number>({ required: true })
const campaign = useCampaign()

const partsOf = (moment: number) => ({
  date: dateOf(campaign.calendar, moment) as Parameters<typeof timeOf>[1],
  count: dayOf(moment) + 1,
  ...timeOfDay(moment),
})
// On the way to another date the fields may pass through one that does not exist.
const parts = ref(partsOf(time.value))
watch(time, (now) => (parts.value = partsOf(now)))

const typed = computed(() => {
  const [{ date, count, hour, minute }, { calendar }] = [parts.value, campaign]
  if (!calendar.countsDays && !hasDate(calendar, date)) return undefined
  const midnight = calendar.countsDays ? (count - 1) * DAY : timeOf(calendar, date)
  return midnight >= 0 && midnight < LIMITS.moment ? midnight + hour * HOUR + minute : undefined
})

function change(changes: Partial<typeof parts.value>): void {
  parts.value = { ...parts.value, ...changes }
  if (typed.value !== undefined) time.value = typed.value
}
</script>

<template>
  <div class="stack tight" role="group" :aria-label="label">
    <div class="row tight top">
      <NumberField
        v-if="campaign.calendar.countsDays"
        class="grow"
        :label="t('day')"
        :min="1"
        :model-value="parts.count"
        @update:model-value="change({ count: $event })"
      />
      <DateFields v-else :model-value="parts.date" @update:model-value="change({ date: $event })" />
      <NumberField
        v-for="(max, part) in { hour: 23, minute: 59 }"
        :key="part"
        class="short"
        :label="t(part)"
        :max
        :model-value="parts[part]"
        @update:model-value="change({ [part]: $event })"
      />
    </div>
    <WarningLine v-if="typed === undefined" class="fine">
      {{ t('noSuchMoment', { first: campaign.dates.date(0) }) }}
    </WarningLine>
  </div>
</template>
