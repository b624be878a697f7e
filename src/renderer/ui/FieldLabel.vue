<script setup lang="ts">
defineProps<{ label: string; bare?: boolean }>()
</script>

<template>
  <label class="field">
    <span v-if="!bare" class="caption" :title="label" aria-hidden="true">{{ label }}</span>
    <slot />
  </label>
</template>
