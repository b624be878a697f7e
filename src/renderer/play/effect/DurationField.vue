<script setup lang="ts">
import { computed, ref } from 'vue'
import { LIMITS } from '@api/base/fields'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { DAY, HOUR } from '@rules/calendar/time'
import type { Duration } from '@rules/effect'
import { t } from './texts'

const UNITS = ['rounds', 'minutes', 'hours', 'days', 'rest', 'never'] as const
const MINUTES_IN = { days: DAY, hours: HOUR, minutes: 1 }
type Unit = (typeof UNITS)[number]
type TimeUnit = keyof typeof MINUTES_IN

const lasts = defineModel<Duration>({ required: true })
const isOfTime = (unit: Unit): unit is TimeUnit => unit in MINUTES_IN

/** Sixty minutes stay minutes while the GM types them. */
const chosen = ref<Unit>()
const unit = computed((): Unit => {
  const { value } = lasts
  if (value.kind !== 'time') return value.kind
  const fitting = [chosen.value ?? 'days', 'days', 'hours'] as const
  const fits = (each: Unit) => isOfTime(each) && value.minutes % MINUTES_IN[each] === 0
  return fitting.find(fits) ?? 'minutes'
})
const count = computed(() => {
  const { value } = lasts
  if (value.kind === 'rounds') return value.rounds
  return value.kind === 'time' ? value.minutes / MINUTES_IN[unit.value as TimeUnit] : null
})

const mostOf = (each: Unit) => (isOfTime(each) ? LIMITS.minutes / MINUTES_IN[each] : LIMITS.level)

function set(next: Unit, given: number): void {
  const n = Math.min(given, mostOf(next))
  chosen.value = next
  if (isOfTime(next)) lasts.value = { kind: 'time', minutes: n * MINUTES_IN[next] }
  else lasts.value = next === 'rounds' ? { kind: next, rounds: n } : { kind: next }
}
</script>

<template>
  <div class="row top">
    <SelectField
      class="grow"
      :label="t('lasts')"
      :options="optionsOf(UNITS, (each) => t(`unit.${each}`))"
      :model-value="unit"
      @update:model-value="set($event, count ?? 1)"
    />
    <NumberField
      v-if="count !== null"
      class="narrow"
      :label="t('howMany')"
      :min="1"
      :max="mostOf(unit)"
      :model-value="count"
      @update:model-value="set(unit, $event)"
    />
  </div>
</template>
