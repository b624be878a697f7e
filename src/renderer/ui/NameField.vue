<script setup lang="ts">
import { common } from '@renderer/i18n/common'
import TextField from './TextField.vue'

defineProps<{ modelValue: string }>()
defineEmits<{ 'update:modelValue': [name: string] }>()
</script>

<template>
  <TextField
    class="grow"
    required
    :label="common('name')"
    :model-value="modelValue"
    @update:model-value="$emit('update:modelValue', $event)"
  />
</template>
