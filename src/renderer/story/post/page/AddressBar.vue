<script setup lang="ts">
import type { Editor } from '@tiptap/vue-3'
import { computedAsync } from '@vueuse/core'
import { onMounted, ref, useTemplateRef } from 'vue'
import { isWebLink, type Mark } from '@api/base/document'
import { LIMITS } from '@api/base/fields'
import { common } from '@renderer/i18n/common'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import { choicesFor, idOfChoice, type Choice } from '../../note/completion'
import { t as noteText } from '../../note/texts'
import { HIT_GLYPHS } from '../../search/opening'
import { t } from '../texts'
import { insertBlocks } from './blocks'

export type Asked = 'link' | 'image' | 'mention'

const { editor, asked } = defineProps<{ editor: Editor; asked: Asked }>()
const emit = defineEmits<{ close: [] }>()

const { from, to } = editor.state.selection
const selected = editor.state.doc.textBetween(from, to, ' ').slice(0, LIMITS.name)
const [typed, isWrong] = [ref(asked === 'mention' ? selected : ''), ref(false)]
const choices = computedAsync(() => (asked === 'mention' ? choicesFor(typed.value) : []), [])
const field = useTemplateRef('field')
onMounted(() => field.value?.select())

function close(): void {
  editor.view.focus()
  emit('close')
}

/** Selected words stay as they are; with none, the thing's own are put in. */
function apply(mark: Mark, text: string): void {
  if (editor.state.selection.empty)
    editor.commands.insertContent({ type: 'text', text, marks: [mark] })
  else editor.commands.setMark(mark.type, mark.attrs)
  close()
}

const refer = (choice: Choice) =>
  apply({ type: 'mention', attrs: { id: idOfChoice(choice) } }, choice.title)

async function submit(): Promise<void> {
  const address = typed.value.trim()
  if (asked === 'mention') {
    const [first] = await choicesFor(address)
    if (first) refer(first)
  } else if (!isWebLink(address)) isWrong.value = true
  else if (asked === 'link') apply({ type: 'link', attrs: { href: address } }, address)
  else {
    insertBlocks(editor, [{ type: 'image', attrs: { src: address } }])
    close()
  }
}
</script>

<template>
  <form class="stack tight" @submit.prevent="submit" @keydown.esc.stop="close">
    <div class="row">
      <input
        ref="field"
        v-model="typed"
        class="input"
        :maxlength="asked === 'mention' ? LIMITS.name : LIMITS.line"
        :aria-label="t(`ask.${asked}`)"
        :placeholder="t(`ask.${asked}`)"
        :aria-invalid="isWrong"
        @input="isWrong = false"
      />
      <button v-if="asked !== 'mention'" class="button">{{ common('add') }}</button>
      <button type="button" class="button plain" @click="close">{{ common('cancel') }}</button>
    </div>
    <span v-if="isWrong" class="bad fine" role="alert">{{ common('notLink') }}</span>
    <div v-if="choices.length > 0" class="row tight wrap">
      <button
        v-for="(choice, at) in choices"
        :key="at"
        type="button"
        class="button small"
        @click="refer(choice)"
      >
        <GlyphIcon :glyph="HIT_GLYPHS[choice.kind]" class="quiet" />
        <span class="clip">{{
          choice.id ? choice.title : noteText('createNote', { title: choice.title })
        }}</span>
      </button>
    </div>
  </form>
</template>
