<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import FieldLabel from '@renderer/ui/FieldLabel.vue'
import type { Hex } from '@rules/hex/grid'
import { labelOf, parseAnyLabel, parseLabel, type NumberedGrid } from '@rules/hex/labels'
import { t } from './texts'

const props = defineProps<{
  modelValue?: Hex | null
  map: NumberedGrid
  label: string
  bare?: boolean
  /** Takes hexes past the last column and row too. */
  unbounded?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [hex: Hex] }>()

const stored = computed(() => (props.modelValue ? labelOf(props.map, props.modelValue) : ''))
const [text, isWrong] = [ref(stored.value), ref(false)]
watch(stored, (now) => ([text.value, isWrong.value] = [now, false]))

function commit(): void {
  if (text.value === stored.value) return
  const hex = (props.unbounded ? parseAnyLabel : parseLabel)(props.map, text.value)
  isWrong.value = text.value.trim() !== '' && (!hex || Math.min(hex.col, hex.row) < 0)
  if (isWrong.value) return
  text.value = stored.value
  if (hex) emit('update:modelValue', hex)
}
</script>

<template>
  <FieldLabel :label :bare>
    <input
      v-model="text"
      class="input"
      :aria-label="label"
      :aria-invalid="isWrong"
      :placeholder="bare ? label : undefined"
      @blur="commit"
      @keydown.enter.prevent="commit"
    />
    <span v-if="isWrong" class="bad fine" role="alert">
      {{ t('noSuchHex', { example: labelOf(map, { col: 1, row: 2 }) }) }}
    </span>
  </FieldLabel>
</template>
