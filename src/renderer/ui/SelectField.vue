<script setup lang="ts" generic="Value">
import { computed } from 'vue'
import FieldLabel from './FieldLabel.vue'
import type { Option } from './options'

const props = defineProps<{
  modelValue: Value
  label: string
  options: Option<Value>[]
  bare?: boolean
  disabled?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [value: Value] }>()

const chosen = computed(() => props.options.findIndex(({ value }) => value === props.modelValue))

function choose(event: Event): void {
  const select = event.target as HTMLSelectElement
  const option = props.options[select.selectedIndex]
  // The field shows what is stored, which a refusal leaves as it was.
  select.selectedIndex = chosen.value
  if (option) emit('update:modelValue', option.value)
}
</script>

<template>
  <FieldLabel :label :bare>
    <select class="input" :value="chosen" :aria-label="label" :disabled @change="choose">
      <option v-for="(option, index) in options" :key="index" :value="index">
        {{ option.label }}
      </option>
    </select>
  </FieldLabel>
</template>
