<script setup lang="ts">
import {
  AtSign,
  Bold,
  Code,
  EyeOff,
  Image,
  Italic,
  Link,
  List,
  ListOrdered,
  Quote,
  Strikethrough,
  Underline,
} from '@lucide/vue'
import type { Editor } from '@tiptap/vue-3'
import { ref } from 'vue'
import { common } from '@renderer/i18n/common'
import IconButton from '@renderer/ui/IconButton.vue'
import { toggleSecret } from '../../note/secret'
import { t as noteText } from '../../note/texts'
import EditorSpelling from '../../spelling/EditorSpelling.vue'
import { t } from '../texts'
import AddressBar, { type Asked } from './AddressBar.vue'
import { togglingPrivate } from './privacy'

const { editor } = defineProps<{ editor: Editor }>()
const asked = ref<Asked>()

const chain = () => editor.chain().focus()
const TOOLS = {
  bold: [Bold, () => noteText('bold'), () => chain().toggleBold().run()],
  italic: [Italic, () => noteText('italic'), () => chain().toggleItalic().run()],
  underline: [Underline, () => t('underline'), () => chain().toggleUnderline().run()],
  strike: [Strikethrough, () => t('strike'), () => chain().toggleStrike().run()],
  blockquote: [Quote, () => noteText('blockquote'), () => chain().toggleBlockquote().run()],
  bulletList: [List, () => noteText('bulletList'), () => chain().toggleBulletList().run()],
  orderedList: [
    ListOrdered,
    () => noteText('orderedList'),
    () => chain().toggleOrderedList().run(),
  ],
  codeBlock: [Code, () => t('code'), () => chain().toggleCodeBlock().run()],
  link: [Link, () => t('webLink'), () => ask('link')],
  image: [Image, () => t('image'), () => ask('image')],
  mention: [AtSign, () => t('mention'), () => ask('mention')],
  secret: [EyeOff, () => noteText('secret'), () => toggleSecret(editor)],
} as const

/** Pressed on a link or a reference, it makes that plain words again. */
function ask(what: Asked): void {
  if (what !== 'image' && editor.isActive(what)) chain().extendMarkRange(what).unsetMark(what).run()
  else asked.value = asked.value === what ? undefined : what
}
</script>

<template>
  <div
    class="row tight wrap grow tools"
    role="toolbar"
    :aria-label="noteText('format')"
    @mousedown.prevent
  >
    <IconButton
      v-for="([icon, label, run], name) in TOOLS"
      :key="name"
      small
      :icon
      :label="label()"
      :aria-pressed="editor.isActive(name)"
      @click="run"
    />
    <button
      class="button plain small"
      :aria-pressed="editor.isActive('spoiler')"
      @click="chain().toggleWrap('spoiler').run()"
    >
      {{ common('spoiler') }}
    </button>
    <button
      class="button plain small"
      :aria-pressed="editor.isActive('private')"
      @click="chain().command(togglingPrivate).run()"
    >
      {{ t('private') }}
    </button>
    <EditorSpelling :editor />
  </div>
  <AddressBar v-if="asked" :key="asked" class="address" :editor :asked @close="asked = undefined" />
</template>

<style scoped>
.tools {
  flex-basis: max-content;
  gap: 2px;
}

.address {
  order: 1;
  width: 100%;
}
</style>
