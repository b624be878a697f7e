<script setup lang="ts">
import type { DocNode } from '@api/base/document'
import type { Changes } from '@api/base/endpoints'
import { NOTE_KINDS, QUEST_STATES, type Note } from '@api/story/note'
import { makeText } from '@formats/document/writers'
import BacklinkList from '@renderer/base/prose/BacklinkList.vue'
import VersionsButton from '@renderer/base/version/VersionsButton.vue'
import { act } from '@renderer/calls/act'
import { useNotices } from '@renderer/calls/notices'
import { useQuery } from '@renderer/calls/queries'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import { optionsOf, readTags } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { useStoredText } from '@renderer/ui/stored-text'
import TextField from '@renderer/ui/TextField.vue'
import UnsavedMark from '@renderer/ui/UnsavedMark.vue'
import CopyArticle from '../handbook/CopyArticle.vue'
import NoteEditor from './NoteEditor.vue'
import { t } from './texts'

const { note } = defineProps<{ note: Note }>()
const { id } = note
const { data: stored } = useQuery('note.body', { id })
const {
  value: body,
  isUnsaved,
  type,
  commit,
} = useStoredText<DocNode>({
  key: `${id}/body`,
  label: () => note.title,
  stored: () => stored.value,
  blank: { type: 'doc' },
  orderFor: (typed) => ({ name: 'note.save', input: { id, changes: { body: typed } } }),
  textOf: makeText,
})
const save = (changes: Changes<'note.save'>) => act('note.save', { id, changes })

async function trash(): Promise<void> {
  const { title } = note
  if (await save({ trashed: true }))
    useNotices().tell(t('trashed', { title }), {
      label: common('undo'),
      run: () => save({ trashed: false }),
    })
}
</script>

<template>
  <div class="page">
    <header class="row">
      <TextField
        class="title grow"
        bare
        required
        :label="t('title')"
        :model-value="note.title"
        @update:model-value="save({ title: $event })"
      />
      <CopyArticle :id />
      <CheckField
        :label="t('shared')"
        :model-value="note.shared"
        @update:model-value="save({ shared: $event })"
      />
      <button v-if="note.trashed" class="button" @click="save({ trashed: false })">
        {{ t('restore') }}
      </button>
      <DeleteButton v-else :name="note.title" @click="trash" />
    </header>
    <div class="fields">
      <SelectField
        :label="common('kind')"
        :options="optionsOf(NOTE_KINDS, (kind) => t(`kind.${kind}`))"
        :model-value="note.kind"
        @update:model-value="save({ kind: $event })"
      />
      <SelectField
        v-if="note.kind === 'quest'"
        :label="t('questState')"
        :options="optionsOf(QUEST_STATES, (state) => t(`quest.${state}`))"
        :model-value="note.questState"
        @update:model-value="save({ questState: $event })"
      />
      <TextField
        :label="t('folder')"
        :model-value="note.folder"
        @update:model-value="save({ folder: $event })"
      />
      <TextField
        :label="t('tags')"
        :model-value="note.tags.join(', ')"
        @update:model-value="save({ tags: readTags($event) })"
      />
    </div>
    <NoteEditor v-if="body" :body @type="type" @blur="commit">
      <UnsavedMark v-if="isUnsaved" />
      <VersionsButton :owner-id="id" part="body" :label="note.title" />
    </NoteEditor>
    <BacklinkList :id />
  </div>
</template>
