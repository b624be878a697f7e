<script setup lang="ts">
import { Bold, EyeOff, Heading, Image, Italic, List, ListOrdered, Quote, Table } from '@lucide/vue'
import { EditorContent } from '@tiptap/vue-3'
import { isWebLink, type DocNode } from '@api/base/document'
import { rollAloud } from '@renderer/base/dice/rolling'
import { usePictureChoice } from '@renderer/base/picture/choosing'
import { act } from '@renderer/calls/act'
import IconButton from '@renderer/ui/IconButton.vue'
import { useTableRoll } from '@renderer/world/table/rolling'
import { useOpening } from '../search/opening'
import EditorSpelling from '../spelling/EditorSpelling.vue'
import { useCompletion } from './completion'
import { useDocumentEditor } from './editor'
import { NOTE_EXTENSIONS } from './extensions'
import ReferenceMenu from './ReferenceMenu.vue'
import { toggleSecret } from './secret'
import { insertTable } from './tables'
import TableTools from './TableTools.vue'
import { t } from './texts'

const PICTURE_PIXELS = 2400

const { body, caption } = defineProps<{
  body: DocNode
  /** Makes it one of a thing's two short texts, which show their tools only while in use. */
  caption?: string
}>()
const emit = defineEmits<{ edit: [read: () => DocNode]; blur: [] }>()
const { openById } = useOpening()
const {
  extension: completion,
  menu,
  index,
} = useCompletion((id, label) => ({ type: 'reference', attrs: { id, label } }))

const editor = useDocumentEditor({
  body: () => body,
  label: caption ?? t('body'),
  options: { extensions: [...NOTE_EXTENSIONS, completion] },
  onEdit: (read) => emit('edit', read),
  onBlur: () => emit('blur'),
})

const chain = () => editor.value?.chain().focus()
const TOOLS = {
  bold: [Bold, () => chain()?.toggleBold().run()],
  italic: [Italic, () => chain()?.toggleItalic().run()],
  heading: [Heading, () => chain()?.toggleHeading({ level: 2 }).run()],
  bulletList: [List, () => chain()?.toggleBulletList().run()],
  orderedList: [ListOrdered, () => chain()?.toggleOrderedList().run()],
  blockquote: [Quote, () => chain()?.toggleBlockquote().run()],
  table: [Table, () => editor.value?.isActive('table') || chain()?.command(insertTable).run()],
  secret: [EyeOff, () => editor.value && toggleSecret(editor.value)],
} as const
// Where there is a secret text beside it, a text needs no secret block.
const { secret, ...PLAIN_TOOLS } = TOOLS
const tools = caption ? PLAIN_TOOLS : TOOLS
const choosePicture = usePictureChoice(PICTURE_PIXELS, ({ hash }) =>
  chain()?.insertContent({ type: 'picture', attrs: { hash } }).run(),
)

async function rollOrOpen(id: string): Promise<void> {
  if (!(await useTableRoll().rollById(id))) await openById(id)
}

function follow({ target }: MouseEvent): void {
  const element = (target as Element).closest<HTMLElement>('[data-dice], [data-reference], a')
  const [{ dice, reference } = {} as DOMStringMap, url] = [
    element?.dataset,
    element?.getAttribute('href'),
  ]
  if (dice) void rollAloud(dice, true)
  else if (reference) void rollOrOpen(reference)
  else if (isWebLink(url)) void act('shell.openLink', { url })
}
</script>

<template>
  <div class="card stack" :class="{ short: caption }">
    <div class="row tight" role="toolbar" :aria-label="t('format')">
      <span v-if="caption" class="caption grow quiet clip" :title="t('hint')">{{ caption }}</span>
      <span class="tools row tight">
        <IconButton
          v-for="([icon, run], name) in tools"
          :key="name"
          small
          :icon
          :label="t(name)"
          :aria-pressed="editor?.isActive(name)"
          @click="run"
        />
        <IconButton small :icon="Image" :label="t('picture')" @click="choosePicture" />
        <EditorSpelling v-if="editor" :editor />
      </span>
      <span v-if="!caption" class="grow end quiet fine clip">{{ t('hint') }}</span>
      <slot />
    </div>
    <EditorContent :editor @click.prevent="follow" />
    <TableTools v-if="editor?.isActive('table')" :editor />
    <ReferenceMenu v-if="menu?.items.length" :menu :index />
  </div>
</template>

<style scoped>
.card:focus-within {
  border-color: var(--edge);
}

:deep(.document) {
  min-height: 260px;
  outline: none;
}

.short {
  gap: 0;
  padding: 4px 6px 10px 14px;

  .caption {
    font-size: 12px;
  }

  [role='toolbar'] {
    position: relative;
    flex-wrap: wrap;
    min-height: 26px;
  }

  .tools {
    gap: 0;
  }

  /* Out of sight, they leave their room to the caption. */
  &:not(:focus-within, :hover) .tools {
    position: absolute;
    right: 0;
    opacity: 0;
  }

  :deep(.document) {
    min-height: 30px;
  }
}
</style>
