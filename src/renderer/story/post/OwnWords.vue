<script setup lang="ts">
import { proseOwnerOf, type Section } from '@api/story/post'
import ProseField from '@renderer/base/prose/ProseField.vue'

defineProps<{ place: Section | 'end'; label: string; placeholder: string }>()
</script>

<template>
  <ProseField bare :owner-id="proseOwnerOf(place)" audience="public" :label :placeholder />
</template>

<style scoped>
:deep(textarea.input) {
  min-height: var(--control-height);
}
</style>
