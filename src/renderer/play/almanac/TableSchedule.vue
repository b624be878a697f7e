<script setup lang="ts">
import { computed } from 'vue'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import SelectField from '@renderer/ui/SelectField.vue'
import type { Recurrence } from '@rules/calendar/recurrence'
import { t } from './texts'

const { tableId } = defineProps<{ tableId: string }>()
const { data: occasions } = useQuery('occasion.list', {})
const own = computed(() => occasions.value?.find((each) => each.tableId === tableId && !each.name))
const every = computed(() => own.value?.recurrence.every ?? null)

/** Any other recurrence is set in the calendar, and only shown here. */
const options = computed(() =>
  [...new Set([null, 'dawn', 'week', every.value] as const)].map((value) => ({
    value,
    label: value ? t(`every.${value}`) : t('onlyByHand'),
  })),
)

function choose(chosen: Recurrence['every'] | null): unknown {
  const id = own.value?.id
  if (chosen !== 'dawn' && chosen !== 'week') return id && !chosen && act('occasion.remove', { id })
  const recurrence = { every: chosen }
  return id
    ? act('occasion.edit', { id, changes: { recurrence } })
    : act('occasion.create', { tableId, recurrence })
}
</script>

<template>
  <SelectField :label="t('schedule')" :options :model-value="every" @update:model-value="choose" />
</template>
