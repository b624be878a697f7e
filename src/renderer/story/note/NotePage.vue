<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import { NOTE_KINDS, QUEST_STATES, type Note } from '@api/story/note'
import BacklinkList from '@renderer/base/prose/BacklinkList.vue'
import { act } from '@renderer/calls/act'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import { optionsOf, readTags } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import CopyArticle from '../handbook/CopyArticle.vue'
import NoteBody from './NoteBody.vue'
import { t } from './texts'
import { trashNote } from './trashing'

const { note } = defineProps<{ note: Note }>()
const { id } = note
const save = (changes: Changes<'note.save'>) => act('note.save', { id, changes })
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
      <DeleteButton v-else :name="note.title" @click="trashNote(id, note.title)" />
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
    <NoteBody :id :title="note.title" />
    <BacklinkList :id />
  </div>
</template>
