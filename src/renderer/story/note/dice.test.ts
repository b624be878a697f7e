import { getSchema } from '@tiptap/core'
import { EditorState } from '@tiptap/pm/state'
import StarterKit from '@tiptap/starter-kit'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { drawingDice } from './dice'

const schema = getSchema([StarterKit])
const stateOf = (doc) => EditorState.create({ schema, doc, plugins: [drawingDice()] })
const diceOf = (state) =>
  state.plugins[0]
    .getState(state)
    .find()
    .map(({ from, to, type }) => `${from}-${to} ${type.attrs['data-dice']}`)
    .sort()

test('after any edits, the dice that are drawn are those of the text read afresh', () => {
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom('2d6', '1', '+', 'd', ' ', '', '\n'))
  fc.assert(
    fc.property(fc.array(edit, { minLength: 20, maxLength: 40 }), (edits) => {
      let state = stateOf()
      for (const [place, length, text] of edits) {
        const last = state.doc.content.size - 1
        const from = 1 + (place % last)
        const to = Math.min(last, from + length)
        if (![from, to].every((at) => state.doc.resolve(at).parent.isTextblock)) continue
        state = state.apply(
          text === '\n' ? state.tr.split(from) : state.tr.insertText(text, from, to),
        )
        expect(diceOf(state)).toEqual(diceOf(stateOf(state.doc)))
      }
    }),
    { seed: 1 },
  )
})
