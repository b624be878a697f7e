<script setup lang="ts" generic="Value extends number | null">
import { computed, ref, useTemplateRef, watchEffect } from 'vue'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import { isInDraft } from './editing'
import FieldLabel from './FieldLabel.vue'
import { isWorkedOut, readNumber } from './read-number'
import { useTypedField } from './typed-field'
import UnsavedMark from './UnsavedMark.vue'

const {
  modelValue,
  label,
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
  value === null ? '' : String(value).replace('.', translator.language === 'ru' ? ',' : '.')

const inDraft = isInDraft()
const input = useTemplateRef('input')
const text = ref(show(modelValue))
/** What `-40` is taken from. In a field that can be negative, it is a number like any other. */
const base = ref<number | null>(modelValue)
const typed = computed(() =>
  text.value.trim() ? readNumber(text.value, min < 0 ? 0 : (base.value ?? 0)) : null,
)
const result = computed(() =>
  typeof typed.value === 'number' && isWorkedOut(text.value, typed.value) ? show(typed.value) : '',
)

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

function tell(isSaving = false): void {
  if (isSaving || typed.value !== modelValue) emit('update:modelValue', typed.value as Value)
}

const field = useTypedField({
  label: () => label,
  stored: () => modelValue,
  keepsRefused: false,
  tell,
  show() {
    if (modelValue !== typed.value) [text.value, base.value] = [show(modelValue), modelValue]
  },
})

/** A sum gives way to its result, so that it is never counted twice. */
function commit(): void {
  if (!problem.value) [text.value, base.value] = [show(typed.value ?? null), typed.value ?? null]
  field.commit()
}

function type(next: string): void {
  text.value = next
  if (problem.value) field.drop()
  else if (inDraft) tell()
  else field.type(next)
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
    <span v-else-if="result" class="result fine" role="status">= {{ result }}</span>
    <UnsavedMark v-else-if="field.isUnsaved.value" />
  </FieldLabel>
</template>

<style scoped>
/* It comes and goes as one types, so it must move nothing. */
.field:has(> .result) {
  position: relative;
}

.result {
  position: absolute;
  top: 100%;
  z-index: 1;
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
  white-space: nowrap;
  pointer-events: none;
}
</style>
