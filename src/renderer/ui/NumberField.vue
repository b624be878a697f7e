<script setup lang="ts" generic="Value extends number | null">
import { computed, ref, useTemplateRef, watch, watchEffect } from 'vue'
import { voice } from '../i18n'
import { common } from '../i18n/common'
import { isInDraft, storeBeforeLeaving } from './editing'
import FieldLabel from './FieldLabel.vue'
import { readNumber } from './read-number'

const {
  modelValue,
  min = 0,
  max = Infinity,
  step = 1,
  blank,
} = defineProps<{
  modelValue: Value
  label: string
  bare?: boolean
  min?: number
  max?: number
  step?: number
  /** What an empty field means. With it, the field may be left empty, and gives `null`. */
  blank?: string
  disabled?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [value: Value] }>()

const show = (value: number | null) =>
  value === null ? '' : String(value).replace('.', voice.language === 'ru' ? ',' : '.')

const inDraft = isInDraft()
const input = useTemplateRef('input')
const text = ref(show(modelValue))
const typed = computed(() => (text.value.trim() ? readNumber(text.value) : null))
let isUnstored = false

const problem = computed(() => {
  const { value } = typed
  if (value === null && blank !== undefined) return ''
  if (value === null || value === undefined) return common('notNumber')
  if (value < min) return common('tooSmall', { limit: min })
  if (value > max) return common('tooLarge', { limit: max })
  if (Math.abs(value / step - Math.round(value / step)) < 1e-6) return ''
  return step === 1 ? common('notWhole') : common('notStep', { step })
})
watchEffect(() => input.value?.setCustomValidity(problem.value))

watch(
  () => modelValue,
  (stored) => {
    if (stored !== typed.value) text.value = show(stored)
  },
)

function commit(): void {
  if (!isUnstored || problem.value) return
  isUnstored = false
  if (typed.value !== modelValue) emit('update:modelValue', typed.value as Value)
}
storeBeforeLeaving(commit)

function type(next: string): void {
  text.value = next
  isUnstored = true
  if (inDraft) commit()
}

function nudge(steps: number): void {
  const next = Number(((typed.value ?? 0) + steps * step).toFixed(3))
  type(show(Math.min(max, Math.max(min, next))))
}
</script>

<template>
  <FieldLabel :label :bare>
    <input
      ref="input"
      class="input"
      inputmode="decimal"
      :value="text"
      :aria-label="label"
      :placeholder="blank"
      :disabled
      @input="type(($event.target as HTMLInputElement).value)"
      @focus="input?.select()"
      @blur="commit"
      @keydown.enter="commit"
      @keydown.up.prevent="nudge(1)"
      @keydown.down.prevent="nudge(-1)"
    />
    <span v-if="problem && text" class="bad fine" role="alert">{{ problem }}</span>
  </FieldLabel>
</template>
