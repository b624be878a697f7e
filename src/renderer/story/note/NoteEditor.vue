<script setup lang="ts">
import { Bold, EyeOff, Heading, Image, Italic, List, ListOrdered, Quote } from '@lucide/vue'
import { history } from '@tiptap/pm/history'
import { EditorContent, useEditor } from '@tiptap/vue-3'
import { computed, watch } from 'vue'
import { document as documentSchema, isWebLink, type DocNode } from '@api/base/document'
import { rollAloud } from '@renderer/base/dice/rolling'
import { usePictureChoice } from '@renderer/base/picture/choosing'
import { act } from '@renderer/calls/act'
import { useNotices } from '@renderer/calls/notices'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { HIT_GLYPHS, useOpening } from '../search/opening'
import { useCompletion } from './completion'
import { NOTE_EXTENSIONS } from './extensions'
import { fittedToEditor } from './fitting'
import { replaceText } from './replacing'
import { toggleSecret } from './secret'
import { t } from './texts'

const PICTURE_PIXELS = 2400

const { body } = defineProps<{ body: DocNode }>()
const emit = defineEmits<{ type: [body: DocNode]; blur: [] }>()
const [{ extension: completion, menu, index }, { openById }] = [useCompletion(), useOpening()]

let shown = body
const editor = useEditor({
  content: fittedToEditor(body),
  injectCSS: false,
  extensions: [...NOTE_EXTENSIONS, completion],
  editorProps: {
    attributes: {
      class: 'document',
      role: 'textbox',
      'aria-multiline': 'true',
      'aria-label': t('body'),
    },
  },
  onUpdate({ editor: changed, transaction }) {
    // A click is enough for the editor to add an empty last line, which is no edit of the GM's.
    if (transaction.docChanged) emit('type', (shown = changed.getJSON() as DocNode))
  },
  onBlur: () => emit('blur'),
})

const asStored = (node: DocNode) => JSON.stringify(documentSchema.safeParse(node).data ?? node)

// A change from elsewhere takes the place of the text.
watch(
  () => body,
  (next) => {
    if (!editor.value || next === shown || asStored(next) === asStored(shown)) return
    if (!replaceText(editor.value, fittedToEditor((shown = next)))) {
      editor.value.view.dom.blur()
      useNotices().tell(t('replaced'))
    }
    // Undo must not reach back to a text that has been replaced, and perhaps hidden.
    editor.value.unregisterPlugin('history')
    editor.value.registerPlugin(history())
  },
)

const chain = () => editor.value?.chain().focus()
const TOOLS = {
  bold: [Bold, () => chain()?.toggleBold().run()],
  italic: [Italic, () => chain()?.toggleItalic().run()],
  heading: [Heading, () => chain()?.toggleHeading({ level: 2 }).run()],
  bulletList: [List, () => chain()?.toggleBulletList().run()],
  orderedList: [ListOrdered, () => chain()?.toggleOrderedList().run()],
  blockquote: [Quote, () => chain()?.toggleBlockquote().run()],
  secret: [EyeOff, () => editor.value && toggleSecret(editor.value)],
} as const
const choosePicture = usePictureChoice(PICTURE_PIXELS, ({ hash }) =>
  chain()?.insertContent({ type: 'picture', attrs: { hash } }).run(),
)

function follow({ target }: MouseEvent): void {
  const element = (target as Element).closest<HTMLElement>('[data-dice], [data-reference], a')
  const [{ dice, reference } = {} as DOMStringMap, url] = [
    element?.dataset,
    element?.getAttribute('href'),
  ]
  if (dice) void rollAloud(dice, true)
  else if (reference) void openById(reference)
  else if (isWebLink(url)) void act('shell.openLink', { url })
}

const menuPlace = computed(() => {
  const { left = 0, bottom = 0 } = menu.value?.clientRect?.() ?? {}
  return {
    left: `${Math.min(left, innerWidth - 320)}px`,
    top: `${Math.min(bottom + 4, innerHeight - 290)}px`,
  }
})
</script>

<template>
  <div class="card stack">
    <div class="row tight" role="toolbar" :aria-label="t('format')">
      <IconButton
        v-for="([icon, run], name) in TOOLS"
        :key="name"
        small
        :icon
        :label="t(name)"
        :aria-pressed="editor?.isActive(name)"
        @click="run"
      />
      <IconButton small :icon="Image" :label="t('picture')" @click="choosePicture" />
      <span class="grow end quiet fine clip">{{ t('hint') }}</span>
      <slot />
    </div>
    <EditorContent :editor @click.prevent="follow" />
    <ul
      v-if="menu?.items.length"
      class="floating menu"
      role="listbox"
      :aria-label="t('references')"
      :style="menuPlace"
    >
      <li
        v-for="(choice, at) in menu.items"
        :key="at"
        class="choice"
        role="option"
        :aria-selected="at === index"
        @mousedown.prevent="menu.command(choice)"
      >
        <GlyphIcon :glyph="HIT_GLYPHS[choice.kind]" class="quiet" />
        <span class="clip">{{
          choice.id ? choice.title : t('createNote', { title: choice.title })
        }}</span>
      </li>
    </ul>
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

.menu {
  position: fixed;
  width: 300px;
  padding: 4px;
  cursor: pointer;
}
</style>
