<script setup lang="ts">
import type { Chip } from './chips'

defineProps<{ chip: Chip }>()
</script>

<template>
  <span class="chip" :class="chip.tone">{{ chip.text }}</span>
</template>
