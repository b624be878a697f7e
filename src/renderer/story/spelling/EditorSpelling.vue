<script setup lang="ts">
import { SpellCheck } from '@lucide/vue'
import type { Editor, EditorEvents } from '@tiptap/core'
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { onScopeDispose, shallowRef, watch } from 'vue'
import { OWN_WORDS } from '@api/story/search'
import ProseField from '@renderer/base/prose/ProseField.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { useSpelling } from './store'
import SuggestionMenu from './SuggestionMenu.vue'
import { t } from './texts'
import {
  misspellingAt,
  UNDERLINES,
  underlining,
  wordsOfDocument,
  type Misspelling,
} from './underlining'

const PAUSE_MILLISECONDS = 400

const { editor } = defineProps<{ editor: Editor }>()
const spelling = useSpelling()
const menu = shallowRef<Misspelling & { left: number; top: number }>()
/** Where the GM last typed; the word that ends there may be unfinished. */
let typingAt: number | undefined

async function underline(): Promise<void> {
  const { doc } = editor.state
  const words = spelling.isOn ? wordsOfDocument(doc) : []
  const misspelt = await spelling.misspeltAmong(words.map(({ word }) => word))
  if (editor.isDestroyed || editor.state.doc !== doc) return
  const found = words.filter(({ word, to }) => misspelt.has(word) && to !== typingAt)
  editor.view.dispatch(editor.state.tr.setMeta(UNDERLINES, found))
}
const pause = useTimeoutFn(() => void underline(), PAUSE_MILLISECONDS)

function follow({ transaction: { docChanged, selectionSet } }: EditorEvents['transaction']): void {
  if (!docChanged && !(selectionSet && typingAt !== undefined)) return
  typingAt = docChanged && editor.isFocused ? editor.state.selection.head : undefined
  if (docChanged) menu.value = undefined
  pause.start()
}

editor.registerPlugin(underlining())
editor.on('transaction', follow)
onScopeDispose(() => editor.off('transaction', follow).unregisterPlugin(UNDERLINES))
watch([() => spelling.isOn, () => spelling.names, () => spelling.ownWords], () => pause.start())
void spelling.learnNames()

useEventListener(editor.view.dom, 'contextmenu', (event) => {
  // The menu key has no pointer, and means the caret.
  const pointed = event.button === 2 && editor.view.posAtCoords({ left: event.x, top: event.y })
  const found = misspellingAt(editor.state, pointed ? pointed.pos : editor.state.selection.head)
  if (!found) return
  event.preventDefault()
  const { left, bottom } = editor.view.coordsAtPos(found.from)
  menu.value = { ...found, left, top: bottom }
})

function replace({ from, to }: Misspelling, word: string): void {
  editor.view.dispatch(editor.state.tr.insertText(word, from, to))
  close()
}

function close(): void {
  menu.value = undefined
  editor.view.focus()
}
</script>

<template>
  <PopoverButton square :icon="SpellCheck" :label="t('spelling')">
    <CheckField v-model="spelling.isOn" :label="t('isOn')" />
    <p class="quiet fine">{{ t('hint') }}</p>
    <ProseField :owner-id="OWN_WORDS" audience="secret" :label="t('ownWords')" />
  </PopoverButton>
  <SuggestionMenu
    v-if="menu"
    :key="menu.from"
    :word="menu.word"
    :left="menu.left"
    :top="menu.top"
    @choose="replace(menu, $event)"
    @close="close"
  />
</template>

<style>
.misspelt {
  text-decoration: underline wavy var(--danger-text) 1px;
  text-decoration-skip-ink: none;
  text-underline-offset: 3px;
}
</style>
