<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { ref } from 'vue'
import { isInDraft, PAUSE_MILLISECONDS } from './editing'
import FieldLabel from './FieldLabel.vue'
import { useTypedField } from './typed-field'
import UnsavedMark from './UnsavedMark.vue'

const props = defineProps<{
  modelValue: string
  label: string
  /** Hides the label, which screen readers still get. */
  bare?: boolean
  placeholder?: string
  multiline?: boolean
  required?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [text: string] }>()

const inDraft = isInDraft()
const text = ref(props.modelValue)
let isFocused = false

const field = useTypedField({
  label: () => props.label,
  stored: () => props.modelValue,
  keepsRefused: true,
  tell: () => emit('update:modelValue', text.value),
  show(isEcho) {
    // What was stored may be trimmed, while the next word is on its way.
    if (!isEcho || !isFocused) text.value = props.modelValue
  },
})

// The pause is counted from the first unstored key, so steady typing is stored too.
const pause = useTimeoutFn(field.commit, PAUSE_MILLISECONDS, { immediate: false })

function onInput(event: Event): void {
  text.value = (event.target as HTMLInputElement).value
  if (inDraft) return emit('update:modelValue', text.value)
  if (props.required && !text.value.trim()) return field.drop()
  field.type(text.value)
  if (!props.multiline || !pause.isPending.value) pause.start()
}

function onFocus(focused: boolean): void {
  isFocused = focused
  field.commit()
  if (!focused && !inDraft && props.required && !text.value.trim()) text.value = props.modelValue
}
</script>

<template>
  <FieldLabel :label :bare>
    <component
      :is="multiline ? 'textarea' : 'input'"
      class="input"
      :value="text"
      :aria-label="label"
      :placeholder
      :required
      @input="onInput"
      @focus="onFocus(true)"
      @blur="onFocus(false)"
      @keydown.enter="field.commit"
    />
    <UnsavedMark v-if="field.isUnsaved.value" />
  </FieldLabel>
</template>
