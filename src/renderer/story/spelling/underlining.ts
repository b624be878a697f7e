import type { Node } from '@tiptap/pm/model'
import { Plugin, PluginKey, type EditorState, type Transaction } from '@tiptap/pm/state'
import { Decoration, DecorationSet } from '@tiptap/pm/view'
import { wordsIn, type FoundWord } from './words'

export interface Misspelling {
  word: string
  from: number
  to: number
}

export const UNDERLINES = new PluginKey<DecorationSet>('spelling')

/** A word that is being changed loses its underline at once. */
function moved(drawn: DecorationSet, transaction: Transaction): DecorationSet {
  const mapped = drawn.map(transaction.mapping, transaction.doc)
  const changed = transaction.changedRange()
  return changed ? mapped.remove(mapped.find(changed.from, changed.to)) : mapped
}

/** A key only moves the underlines; they are drawn anew in a pause. */
export const underlining = () =>
  new Plugin<DecorationSet>({
    key: UNDERLINES,
    state: {
      init: () => DecorationSet.empty,
      apply(transaction, drawn) {
        const found = transaction.getMeta(UNDERLINES) as Misspelling[] | undefined
        if (!found) return moved(drawn, transaction)
        const underlines = found.map(({ from, to }) =>
          Decoration.inline(from, to, { class: 'misspelt', 'aria-invalid': 'spelling' }),
        )
        return DecorationSet.create(transaction.doc, underlines)
      },
    },
    props: { decorations: (state) => UNDERLINES.getState(state) },
  })

export function misspellingAt(state: EditorState, at: number): Misspelling | undefined {
  const [{ from, to } = { from: 0, to: 0 }] = UNDERLINES.getState(state)?.find(at, at) ?? []
  return to > from ? { word: state.doc.textBetween(from, to), from, to } : undefined
}

/** An unchanged paragraph is the same object, so it is split into words only once. */
const split = new WeakMap<Node, FoundWord[]>()

function wordsOfBlock(block: Node): FoundWord[] {
  const textOf = ({ text, marks, nodeSize }: Node) =>
    text && !marks.some(({ type }) => type.spec.code) ? text : ' '.repeat(nodeSize)
  const words = split.get(block) ?? wordsIn(block.children.map(textOf).join(''))
  split.set(block, words)
  return words
}

/** Every word of a document outside code, with its place. */
export function wordsOfDocument(doc: Node): Misspelling[] {
  const found: Misspelling[] = []
  doc.descendants((node, at) => {
    if (!node.isTextblock) return true
    for (const { word, index } of node.type.spec.code ? [] : wordsOfBlock(node)) {
      found.push({ word, from: at + 1 + index, to: at + 1 + index + word.length })
    }
    return false
  })
  return found
}
