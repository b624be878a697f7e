<script setup lang="ts">
import { proseOwnerOf, type Section } from '@api/post'
import { act } from '../../calls/act'
import { useQuery } from '../../calls/queries'
import TextField from '../../ui/TextField.vue'

const { place } = defineProps<{ place: Section | 'end'; label: string; placeholder: string }>()
const ownerId = proseOwnerOf(place)
const { data: prose } = useQuery('prose.get', { ownerId })
</script>

<template>
  <TextField
    v-if="prose"
    multiline
    bare
    :label
    :placeholder
    :model-value="prose.public"
    @update:model-value="act('prose.save', { ownerId, audience: 'public', text: $event })"
  />
</template>

<style scoped>
:deep(textarea.input) {
  min-height: var(--control-height);
}
</style>
