import { Extension } from '@tiptap/core'
import type { Node } from '@tiptap/pm/model'
import { Plugin } from '@tiptap/pm/state'
import { Decoration, DecorationSet } from '@tiptap/pm/view'
import { INLINE_DICE } from '@rules/dice/inline'

function diceBetween(doc: Node, from: number, to: number): Decoration[] {
  const found: Decoration[] = []
  doc.nodesBetween(from, to, ({ text = '' }, at) => {
    for (const { 0: dice, index } of text.matchAll(INLINE_DICE))
      found.push(Decoration.inline(at + index, at + index + dice.length, { 'data-dice': dice }))
  })
  return found
}

const allDiceIn = (doc: Node) => DecorationSet.create(doc, diceBetween(doc, 0, doc.content.size))

/** An edit within one paragraph, as a key is, has only that paragraph read again. */
export const drawingDice = () =>
  new Plugin<DecorationSet>({
    state: {
      init: (_, { doc }) => allDiceIn(doc),
      apply(transaction, drawn) {
        const { doc, docChanged, mapping, steps } = transaction
        if (!docChanged) return drawn
        const changed = steps.length === 1 && transaction.changedRange()
        const start = changed && doc.resolve(changed.from)
        if (!start || !start.parent.isTextblock || changed.to > start.end()) return allDiceIn(doc)
        const [moved, from, to] = [drawn.map(mapping, doc), start.start(), start.end()]
        return moved.remove(moved.find(from, to)).add(doc, diceBetween(doc, from, to))
      },
    },
    props: {
      decorations(state) {
        return this.getState(state)
      },
    },
  })

/** Dice stay plain text, and are only drawn as something to click. */
export const Dice = Extension.create({ name: 'dice', addProseMirrorPlugins: () => [drawingDice()] })
