<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { DocNode } from '@api/base/document'
import type { DraftSummary, Fact } from '@api/story/desk'
import { readBy } from '@formats/document/audience'
import { makeText } from '@formats/document/writers'
import { useCampaign } from '@renderer/base/campaign/store'
import VersionsButton from '@renderer/base/version/VersionsButton.vue'
import { act } from '@renderer/calls/act'
import { copyText } from '@renderer/calls/clipboard'
import { useNotices } from '@renderer/calls/notices'
import { useQuery } from '@renderer/calls/queries'
import DocumentView from '@renderer/ui/DocumentView.vue'
import { storeTypedText } from '@renderer/ui/editing'
import SelectField from '@renderer/ui/SelectField.vue'
import { useStoredText } from '@renderer/ui/stored-text'
import UnsavedMark from '@renderer/ui/UnsavedMark.vue'
import CopiedBar from './CopiedBar.vue'
import FlawList from './FlawList.vue'
import { insertBlocks, insertFacts } from './page/blocks'
import PageEditor from './page/PageEditor.vue'
import PageToolbar from './page/PageToolbar.vue'
import PostCorrection from './PostCorrection.vue'
import { usePostStyle } from './style'
import { draftName, t } from './texts'

const { draft } = defineProps<{ draft: DraftSummary }>()
const { id } = draft
const [campaign, style, sheet] = [useCampaign(), usePostStyle(), useTemplateRef('sheet')]

const { data: stored } = useQuery('draft.body', { id })
const {
  value: body,
  isUnsaved,
  isStored,
  touch,
  commit,
} = useStoredText<DocNode>({
  key: `${id}/draft`,
  label: () => draftName(draft),
  stored: () => stored.value,
  blank: { type: 'doc' },
  orderFor: (typed) => ({ name: 'draft.save', input: { id, changes: { body: typed } } }),
  textOf: makeText,
})

const input = computed(() => ({ id, venue: style.value.dialect, language: style.value.language }))
const { data: page } = useQuery('draft.page', input)
const length = computed(() => page.value?.parts.join('').length ?? 0)

/** Besides these, a hero's id. */
const view = ref<string>('editor')
const views = computed(() => [
  ...(['editor', 'anyone'] as const).map((value) => ({ value, label: t(`view.${value}`) })),
  ...campaign.roster
    .filter(({ status }) => status === 'active')
    .map(({ id: value, name }) => ({ value, label: t('view.hero', { name }) })),
  { value: 'markup', label: t('view.markup') },
])

function add(facts: Pick<Fact, 'id' | 'title'>[]): void {
  view.value = 'editor'
  if (sheet.value?.editor) insertFacts(sheet.value.editor, facts)
  commit()
}

function quote(blocks: DocNode[]): void {
  view.value = 'editor'
  if (sheet.value?.editor) insertBlocks(sheet.value.editor, blocks)
  commit()
}
defineExpose({ add, quote })

async function copy(): Promise<void> {
  await storeTypedText()
  // The stored draft lacks what is on the page, and may still show what was made private there.
  if (isUnsaved.value) return useNotices().tell(t('notStored'))
  const [first] = (await act('post.copyDraft', input.value))?.value.parts ?? []
  if (first) await copyText(first)
}
</script>

<template>
  <header class="row wrap bar">
    <PageToolbar v-if="sheet?.editor && view === 'editor'" :editor="sheet.editor" />
    <span v-else class="grow" />
    <div class="row sending">
      <SelectField v-model="view" bare :label="t('view')" :options="views" />
      <button class="button primary" @click="copy">{{ t('copyPost') }}</button>
    </div>
  </header>
  <CopiedBar v-if="page?.copied" :copied="page.copied" :input />
  <PostCorrection />

  <div class="desk" :tabindex="view === 'editor' ? undefined : 0">
    <PageEditor
      v-if="body"
      v-show="view === 'editor'"
      ref="sheet"
      :body
      @edit="touch"
      @blur="commit"
    />
    <article v-if="page && view !== 'editor'" class="stack" :aria-label="t('preview')">
      <template v-if="view === 'markup'">
        <p v-for="(part, index) in page.parts" :key="index" class="card prose">{{ part }}</p>
      </template>
      <DocumentView v-else :document="readBy(page.document, view === 'anyone' ? null : view)" />
    </article>
  </div>

  <!-- Under the page, so that a half-typed tag does not move the line that it is on. -->
  <FlawList v-if="page?.flaws.length" :flaws="page.flaws" :editor="sheet?.editor" />
  <footer class="row quiet fine">
    <span class="nowrap">
      {{ t('length', { n: length }) }}
      <template v-if="page && page.parts.length > 1"
        >· {{ t('messages', { n: page.parts.length }) }}</template
      >
      <template v-if="isStored"> · {{ t('stored') }}</template>
    </span>
    <UnsavedMark v-if="isUnsaved" />
    <VersionsButton :owner-id="id" part="draft" :label="draftName(draft)" />
    <span class="grow end">{{ t('hint') }}</span>
  </footer>
</template>

<style scoped>
.bar {
  padding: 8px 14px;
  border-bottom: 1px solid var(--line);
}

.sending {
  margin-left: auto;
}

.desk {
  display: flex;
  flex: 1;
  flex-direction: column;
  padding: 32px max(28px, (100% - 720px) / 2) 0;
  overflow: auto;

  > * {
    flex-shrink: 0;
  }

  > article {
    padding-bottom: 32px;
  }
}

.desk :deep(.document:not(.fact *, .card *)) {
  font-size: 19px;
  line-height: 1.45;
}

footer {
  min-height: 34px;
  padding: 2px 14px;
  border-top: 1px solid var(--line);
}
</style>
