import { Extension, type Editor, type Range } from '@tiptap/core'
import { ref, shallowRef } from 'vue'
import type { DocNode } from '@api/base/document'
import { LIMITS } from '@api/base/fields'
import type { Hit } from '@api/story/search'
import { act } from '@renderer/calls/act'
import { call } from '@renderer/calls/bridge'
import { language } from '@renderer/i18n'
import {
  describeRoll,
  rollsAskedBy,
  useTableRoll,
  type TableRoll,
} from '@renderer/world/table/rolling'
import { modulo } from '@rules/arithmetic'
import { newNoteId } from './ids'
import Suggestion, { type SuggestionOptions, type SuggestionProps } from '@tiptap/suggestion'

const MOST_ROLLS = 3

/** With no id, it is a roll on a table, or else a note that is yet to be made. */
export type Choice = Pick<Hit, 'title' | 'kind'> & { id?: string; roll?: TableRoll }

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

/** Rolls come after what is there to refer to, and before a new note. */
async function choicesWithRolls(typed: string): Promise<Choice[]> {
  const [choices, tables] = await Promise.all([choicesFor(typed), call('table.index', {})])
  const rolls = rollsAskedBy(typed.replace(/\]{1,2}$/, ''), tables.ok ? tables.value : [])
    .slice(0, MOST_ROLLS)
    .map((roll): Choice => ({ kind: 'table', title: describeRoll(roll), roll }))
  const hasModifier = rolls.some(({ roll }) => roll?.modifier)
  return choices.toSpliced(hasModifier ? 0 : -1, 0, ...rolls)
}

/** The typed words stay if nothing is rolled, or if they have changed while the die was asked for. */
async function rollInPlace(editor: Editor, range: Range, roll: TableRoll): Promise<void> {
  const { doc } = editor.state
  const text = (await useTableRoll().roll(roll))?.text
  if (!text || editor.isDestroyed || !editor.state.doc.eq(doc)) return
  editor.chain().focus().insertContentAt(range, { type: 'text', text }).run()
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

/** Completes `[[` to a reference, or to what a table gives. */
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
        items: ({ query }) => choicesWithRolls(query),
        command({ editor, range, props: choice }) {
          if (choice.roll) return void rollInPlace(editor, range, choice.roll)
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
