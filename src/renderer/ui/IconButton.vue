<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; label: string; small?: boolean }>()
</script>

<template>
  <button
    type="button"
    class="button plain square"
    :class="{ small }"
    :aria-label="label"
    :title="label"
  >
    <component :is="icon" :size="small ? 15 : 17" />
  </button>
</template>
