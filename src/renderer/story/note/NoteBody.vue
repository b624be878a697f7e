<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import type { DocNode } from '@api/base/document'
import { makeText } from '@formats/document/writers'
import VersionsButton from '@renderer/base/version/VersionsButton.vue'
import { useQuery } from '@renderer/calls/queries'
import { useStoredText } from '@renderer/ui/stored-text'
import UnsavedMark from '@renderer/ui/UnsavedMark.vue'

// The editor is the largest library of all, and most evenings do without it.
const NoteEditor = defineAsyncComponent(() => import('./NoteEditor.vue'))

const { id, title } = defineProps<{ id: string; title: string }>()
const { data: stored } = useQuery('note.body', { id })
const {
  value: body,
  isUnsaved,
  touch,
  commit,
} = useStoredText<DocNode>({
  key: `${id}/body`,
  label: () => title,
  stored: () => stored.value,
  blank: { type: 'doc' },
  orderFor: (typed) => ({ name: 'note.save', input: { id, changes: { body: typed } } }),
  textOf: makeText,
})
</script>

<template>
  <NoteEditor v-if="body" :body @edit="touch" @blur="commit">
    <UnsavedMark v-if="isUnsaved" />
    <VersionsButton :owner-id="id" part="body" :label="title" />
  </NoteEditor>
</template>
