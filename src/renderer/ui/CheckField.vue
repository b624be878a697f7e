<script setup lang="ts">
defineProps<{ label: string; disabled?: boolean; bare?: boolean }>()
const checked = defineModel<boolean>({ required: true })
</script>

<template>
  <label class="check">
    <input v-model="checked" type="checkbox" :disabled :aria-label="bare ? label : undefined" />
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
