import { Extension } from '@tiptap/core'
import { ref, shallowRef } from 'vue'
import type { DocNode } from '@api/base/document'
import { LIMITS } from '@api/base/fields'
import type { Hit } from '@api/story/search'
import { act } from '@renderer/calls/act'
import { call } from '@renderer/calls/bridge'
import { language } from '@renderer/i18n'
import { modulo } from '@rules/arithmetic'
import { newNoteId } from './ids'
import Suggestion, { type SuggestionOptions, type SuggestionProps } from '@tiptap/suggestion'

/** With no id, it is a note that is yet to be made. */
export type Choice = Pick<Hit, 'title' | 'kind'> & { id?: string }

export async function choicesFor(typed: string): Promise<Choice[]> {
  const title = typed.replace(/\]+$/, '').trim()
  const found = await call('search.find', {
    text: title,
    language: language.value,
    linkable: true,
    limit: 7,
  })
  return [...(found.ok ? found.value : []), ...(title ? [{ title, kind: 'note' as const }] : [])]
}

/** Makes the note, if that is what was chosen. */
export function idOfChoice({ id: known, title }: Choice): string {
  const id = known ?? newNoteId()
  if (!known) void act('note.save', { id, changes: { title } })
  return id
}

/** From the last `[[` to the cursor. Once the brackets are closed, what follows is no part of it. */
const nameBeingTyped: SuggestionOptions['findSuggestionMatch'] = ({ $position }) => {
  const [text, query = ''] = /\[\[([^[\]]*\]{0,2})$/.exec($position.nodeBefore?.text ?? '') ?? []
  if (!text || query.length > LIMITS.name) return null
  return { range: { from: $position.pos - text.length, to: $position.pos }, query, text }
}

/** Completes `[[` to a reference. */
export function useCompletion(referenceTo: (id: string, name: string) => DocNode) {
  const [menu, index] = [shallowRef<SuggestionProps<Choice, Choice>>(), ref(0)]
  function show(props: SuggestionProps<Choice, Choice>): void {
    menu.value = props
    index.value = 0
  }

  function onKeyDown({ event: { key } }: { event: KeyboardEvent }): boolean {
    const [chosen, count] = [menu.value?.items[index.value], menu.value?.items.length ?? 0]
    if (!chosen) return false
    if (key === 'Enter' || key === 'Tab') menu.value?.command(chosen)
    else if (key === 'ArrowDown' || key === 'ArrowUp')
      index.value = modulo(index.value + (key === 'ArrowDown' ? 1 : -1), count)
    else return false
    return true
  }

  const extension = Extension.create({
    name: 'completion',
    addProseMirrorPlugins() {
      const plugin = Suggestion<Choice, Choice>({
        editor: this.editor,
        char: '[[',
        findSuggestionMatch: nameBeingTyped,
        items: ({ query }) => choicesFor(query),
        command({ editor, range, props: choice }) {
          const reference = referenceTo(idOfChoice(choice), choice.title)
          editor.chain().focus().insertContentAt(range, reference).run()
        },
        render: () => ({
          onStart: show,
          onUpdate: show,
          onKeyDown,
          onExit: () => (menu.value = undefined),
        }),
      })
      return [plugin]
    },
  })
  return { extension, menu, index }
}
