<script setup lang="ts">
import { Selection } from '@tiptap/pm/state'
import { EditorContent } from '@tiptap/vue-3'
import { isWebLink, type DocNode } from '@api/base/document'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { useCompletion } from '../../note/completion'
import { useDocumentEditor } from '../../note/editor'
import ReferenceMenu from '../../note/ReferenceMenu.vue'
import { useOpening } from '../../search/opening'
import { t } from '../texts'
import { POST_NODES } from './nodes'
import { Privacy } from './privacy'
import { typedBbcode } from './typed-bbcode'

const { body } = defineProps<{ body: DocNode }>()
const emit = defineEmits<{ edit: [read: () => DocNode]; blur: [] }>()
const [campaign, { openById }] = [useCampaign(), useOpening()]

const {
  extension: completion,
  menu,
  index,
} = useCompletion((id, text) => ({
  type: 'text',
  text,
  marks: [{ type: 'mention', attrs: { id } }],
}))
const heroes = () => campaign.roster.map(({ id, name }) => ({ id, name }))

const editor = useDocumentEditor({
  body: () => body,
  label: t('body'),
  options: {
    extensions: [...POST_NODES, Privacy, typedBbcode(heroes), completion],
    // In prose a dash opens a line of speech, and stars stand for themselves.
    enableInputRules: false,
    enablePasteRules: ['link'],
    // Blocks go to the end until the GM has been on the page. Focus would take Undo from the game.
    onCreate: ({ editor: { view, state } }) =>
      view.hasFocus() || view.dispatch(state.tr.setSelection(Selection.atEnd(state.doc))),
  },
  onEdit: (read) => emit('edit', read),
  onBlur: () => emit('blur'),
})
defineExpose({ editor })

/** A plain click is for putting the cursor there. */
function follow(event: MouseEvent): void {
  const element = (event.target as Element).closest<HTMLElement>('[data-mention], a')
  if (!element) return
  event.preventDefault()
  if (!event.ctrlKey && !event.metaKey) return
  const [{ mention }, url] = [element.dataset, element.getAttribute('href')]
  if (mention) void openById(mention)
  else if (isWebLink(url)) void act('shell.openLink', { url })
}
</script>

<template>
  <div class="sheet">
    <p v-if="editor?.state.doc.content.size === 2" class="document quiet invitation">
      {{ t('invitation') }}
    </p>
    <EditorContent class="content" :editor @click="follow" />
    <ReferenceMenu v-if="menu?.items.length" :menu :index />
  </div>
</template>

<style scoped>
.sheet,
.content {
  position: relative;
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
}

.invitation {
  position: absolute;
}

.content > :deep(.document) {
  flex: 1;
  padding-bottom: 25vh;
  outline: none;

  [data-mention] {
    color: var(--accent-text);
    text-decoration: underline dotted;
    text-underline-offset: 4px;
  }

  [data-block='spoiler']::before {
    font: 12px var(--sans);
    content: attr(data-label);
  }
}
</style>
