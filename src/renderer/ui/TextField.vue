<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { ref, watch } from 'vue'
import { isInDraft, storeBeforeLeaving } from './editing'
import FieldLabel from './FieldLabel.vue'

const PAUSE_MILLISECONDS = 700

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
let [isFocused, isUnstored] = [false, false]

watch(
  () => props.modelValue,
  (stored) => {
    if (inDraft || !isFocused) text.value = stored
  },
)

function commit(): void {
  if (!isUnstored || (!inDraft && props.required && !text.value.trim())) return
  isUnstored = false
  emit('update:modelValue', text.value)
}
storeBeforeLeaving(commit)

// The pause is counted from the first unstored key, so steady typing is stored too.
const pause = useTimeoutFn(commit, PAUSE_MILLISECONDS, { immediate: false })

function onInput(event: Event): void {
  text.value = (event.target as HTMLInputElement).value
  isUnstored = true
  if (inDraft) commit()
  else if (!props.multiline || !pause.isPending.value) pause.start()
}

function onFocus(focused: boolean): void {
  isFocused = focused
  commit()
  if (!focused && isUnstored) [text.value, isUnstored] = [props.modelValue, false]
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
      @keydown.enter="commit"
    />
  </FieldLabel>
</template>
