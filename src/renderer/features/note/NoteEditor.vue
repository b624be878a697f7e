<script setup lang="ts">
import { isWebLink, type DocNode } from '@api/document'
import { Bold, EyeOff, Heading, Image, Italic, List, ListOrdered, Quote } from '@lucide/vue'
import StarterKit from '@tiptap/starter-kit'
import { EditorContent, useEditor } from '@tiptap/vue-3'
import { useTimeoutFn } from '@vueuse/core'
import { computed } from 'vue'
import { act } from '../../calls/act'
import { storeBeforeLeaving } from '../../ui/editing'
import GlyphIcon from '../../ui/GlyphIcon.vue'
import IconButton from '../../ui/IconButton.vue'
import { rollAloud } from '../dice/rolling'
import { usePictureChoice } from '../picture/choosing'
import { HIT_GLYPHS, useOpening } from '../search/opening'
import { useCompletion } from './completion'
import { Dice, Picture, Reference, Secret } from './extensions'
import { t } from './texts'

const PAUSE_MILLISECONDS = 700
const PICTURE_PIXELS = 2400

const { id, body } = defineProps<{ id: string; body: DocNode }>()
const [{ extension: completion, menu, index }, { openById }] = [useCompletion(), useOpening()]

let unstored: DocNode | undefined
function store(): void {
  if (unstored) void act('note.save', { id, changes: { body: unstored } })
  unstored = undefined
}
storeBeforeLeaving(store)
const pause = useTimeoutFn(store, PAUSE_MILLISECONDS, { immediate: false })

const editor = useEditor({
  content: body,
  injectCSS: false,
  extensions: [
    StarterKit.configure({ link: { openOnClick: false } }),
    Secret,
    Picture,
    Reference,
    Dice,
    completion,
  ],
  editorProps: {
    attributes: {
      class: 'document',
      role: 'textbox',
      'aria-multiline': 'true',
      'aria-label': t('body'),
    },
  },
  onUpdate({ editor: changed }) {
    unstored = changed.getJSON() as DocNode
    if (!pause.isPending.value) pause.start()
  },
})

const chain = () => editor.value?.chain().focus()
const TOOLS = {
  bold: [Bold, () => chain()?.toggleBold().run()],
  italic: [Italic, () => chain()?.toggleItalic().run()],
  heading: [Heading, () => chain()?.toggleHeading({ level: 2 }).run()],
  bulletList: [List, () => chain()?.toggleBulletList().run()],
  orderedList: [ListOrdered, () => chain()?.toggleOrderedList().run()],
  blockquote: [Quote, () => chain()?.toggleBlockquote().run()],
  secret: [EyeOff, () => chain()?.toggleWrap('secret').run()],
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
