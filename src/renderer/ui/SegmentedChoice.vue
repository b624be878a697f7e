<script setup lang="ts" generic="Value">
import type { Option } from './options'

defineProps<{ label: string; options: Option<Value>[]; small?: boolean }>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <div class="row tight wrap" role="group" :aria-label="label">
    <button
      v-for="option in options"
      :key="option.label"
      type="button"
      class="button plain"
      :class="{ small }"
      :aria-pressed="option.value === chosen"
      @click="chosen = option.value"
    >
      {{ option.label }}
    </button>
  </div>
</template>
