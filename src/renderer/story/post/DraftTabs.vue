<script setup lang="ts">
import { Pencil, Plus } from '@lucide/vue'
import { MAIN_DRAFT, type DraftSummary } from '@api/story/desk'
import { act } from '@renderer/calls/act'
import { useNotices } from '@renderer/calls/notices'
import { common } from '@renderer/i18n/common'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import { storeTypedText } from '@renderer/ui/editing'
import IconButton from '@renderer/ui/IconButton.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import TextField from '@renderer/ui/TextField.vue'
import StyleFields from './StyleFields.vue'
import { draftName, t } from './texts'

const { drafts, draft } = defineProps<{ drafts: DraftSummary[]; draft: DraftSummary }>()
const chosen = defineModel<string>({ required: true })

async function create(): Promise<void> {
  const id = `draft-${crypto.randomUUID()}`
  const name = t('numbered', { n: drafts.length + 1 })
  if (await act('draft.save', { id, changes: { name } })) chosen.value = id
}

async function remove(): Promise<void> {
  const { id } = draft
  storeTypedText()
  const done = await act('draft.remove', { id })
  if (!done) return
  useNotices().tell(t('draftRemoved'), {
    label: common('undo'),
    run: () => act('draft.save', { id, changes: done.value }),
  })
}
</script>

<template>
  <div class="row tabs">
    <div class="row tight wrap grow" role="group" :aria-label="t('drafts')">
      <button
        v-for="each in drafts"
        :key="each.id"
        class="button plain small"
        :aria-pressed="each.id === draft.id"
        @click="chosen = each.id"
      >
        <span class="clip">{{ draftName(each) }}</span>
      </button>
      <PopoverButton :key="draft.id" square :icon="Pencil" :label="t('renameDraft')">
        <TextField
          :label="common('name')"
          :model-value="draft.name"
          @update:model-value="act('draft.save', { id: draft.id, changes: { name: $event } })"
        />
      </PopoverButton>
      <DeleteButton v-if="draft.id !== MAIN_DRAFT" :name="draftName(draft)" @click="remove" />
      <IconButton small :icon="Plus" :label="t('newDraft')" @click="create" />
    </div>
    <StyleFields />
  </div>
</template>

<style scoped>
.tabs {
  padding: 8px 14px 0;
}

.tabs :deep(select.input) {
  min-height: 26px;
  padding-block: 0;
  font-size: 13px;
}
</style>
