<script setup lang="ts">
import { computed } from 'vue'
import { block } from '@formats/document/tree'
import { withoutBlanks } from '@formats/handbook/blanks'
import { rollAloud } from '@renderer/base/dice/rolling'
import { useQuery } from '@renderer/calls/queries'
import DocumentView from '@renderer/ui/DocumentView.vue'
import { useOpening } from '../search/opening'

const { ownerId, noteId } = defineProps<{ ownerId: string; noteId?: string }>()
const { openById } = useOpening()
const { data: texts } = useQuery('prose.documents', () => ({ ownerId }))
const { data: note } = useQuery('note.body', () => (noteId ? { id: noteId } : undefined))

const blocks = computed(() => {
  const [open = [], secret = [], noted = []] = [
    texts.value?.public,
    texts.value?.secret,
    note.value,
  ].map((body) => withoutBlanks(body?.content ?? []))
  return [...open, ...(secret.length > 0 ? [block('secret', secret)] : []), ...noted]
})

function follow({ target }: MouseEvent): void {
  const { reference, dice } = (target as HTMLElement).dataset
  if (reference) void openById(reference)
  else if (dice) void rollAloud(dice, true)
}
</script>

<template>
  <DocumentView v-if="blocks.length > 0" live :document="block('doc', blocks)" @click="follow" />
</template>

<style scoped>
.document {
  font-size: 16px;
  overflow-wrap: anywhere;
}
</style>
