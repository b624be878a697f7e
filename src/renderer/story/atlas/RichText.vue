<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import type { DocNode } from '@api/base/document'
import type { Audience } from '@api/base/prose'
import { makeText } from '@formats/document/writers'
import VersionsButton from '@renderer/base/version/VersionsButton.vue'
import { useStoredText } from '@renderer/ui/stored-text'
import UnsavedMark from '@renderer/ui/UnsavedMark.vue'

const NoteEditor = defineAsyncComponent(() => import('../note/NoteEditor.vue'))

const { ownerId, audience, stored, label } = defineProps<{
  ownerId: string
  audience: Audience
  stored: DocNode | undefined
  label: string
}>()
const {
  value: body,
  isUnsaved,
  touch,
  commit,
} = useStoredText<DocNode>({
  key: `${ownerId}/${audience}/rich`,
  label: () => label,
  stored: () => stored,
  blank: { type: 'doc' },
  orderFor: (typed) => ({ name: 'prose.write', input: { ownerId, audience, body: typed } }),
  textOf: makeText,
})
</script>

<template>
  <NoteEditor v-if="body" :class="audience" :body :caption="label" @edit="touch" @blur="commit">
    <UnsavedMark v-if="isUnsaved" />
    <VersionsButton :owner-id :part="audience" :label />
  </NoteEditor>
</template>

<style scoped>
.secret,
.secret:focus-within {
  border: 1px dashed var(--accent-text);
  background: none;
}
</style>
