import { getSchema } from '@tiptap/core'
import { Transform } from '@tiptap/pm/transform'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { block, paragraph } from '@formats/document/tree'
import { NOTE_EXTENSIONS } from './extensions'
import { conceal, flattenSecrets, reveal, secretAround } from './secret-blocks'

const row = (...words) =>
  block(
    'tableRow',
    words.map((word) => block('tableCell', [paragraph(word)])),
  )
const BODY = block('doc', [
  paragraph('a'),
  block('table', [row('b', 'c'), row('d', 'e')]),
  paragraph('f'),
])

function wordsIn(doc) {
  const words = []
  doc.descendants(({ text }, at) => {
    if (text) words.push({ text, at, isSecret: secretAround(doc.resolve(at)) !== undefined })
  })
  return words
}

test('hiding across cells hides all that is selected, and opening a cell opens no other', () => {
  const schema = getSchema(NOTE_EXTENSIONS)
  const word = fc.nat(5)
  fc.assert(
    fc.property(fc.array(fc.tuple(word, word, word), { maxLength: 3 }), (edits) => {
      const tr = new Transform(schema.nodeFromJSON(BODY))
      for (const [one, other, opened] of edits) {
        const [first, last] = [Math.min(one, other), Math.max(one, other)]
        conceal(tr, [wordsIn(tr.doc)[first].at, wordsIn(tr.doc)[last].at + 1])
        flattenSecrets(tr)
        const hidden = wordsIn(tr.doc)
        expect(hidden.slice(first, last + 1).every(({ isSecret }) => isSecret)).toBe(true)

        const { at, isSecret } = hidden[opened]
        if (isSecret) reveal(tr, secretAround(tr.doc.resolve(at)), [[at, at]])
        tr.doc.check()
        expect(wordsIn(tr.doc).map((each) => [each.text, each.isSecret])).toEqual(
          hidden.map((each, index) => [each.text, each.isSecret && index !== opened]),
        )
      }
    }),
    { seed: 1, numRuns: 200 },
  )
})
