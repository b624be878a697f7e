<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { common } from '@renderer/i18n/common'
import IconButton from './IconButton.vue'

defineProps<{ name: string }>()
</script>

<template>
  <IconButton small :icon="Trash2" :label="common('deleteNamed', { name })" />
</template>
