<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { useNotices } from '@renderer/calls/notices'

defineProps<{ label: string; disabled?: boolean; bare?: boolean }>()
const checked = defineModel<boolean>({ required: true })
const [box, notices] = [useTemplateRef('box'), useNotices()]

// A click ticks the box at once, while a refusal leaves what is stored as it was.
watch(
  () => notices.shown.find(({ tone }) => tone === 'failure'),
  (refusal) => {
    if (refusal && box.value) box.value.checked = checked.value
  },
)
</script>

<template>
  <label class="check">
    <input
      ref="box"
      v-model="checked"
      type="checkbox"
      :disabled
      :aria-label="bare ? label : undefined"
    />
    <span v-if="!bare" :class="{ quiet: disabled }">{{ label }}</span>
  </label>
</template>

<style scoped>
.check {
  display: inline-flex;
  gap: 8px;
  align-items: center;
  min-height: 26px;
  cursor: pointer;
}

input {
  flex: none;
  width: 16px;
  height: 16px;
  accent-color: var(--accent);
}
</style>
