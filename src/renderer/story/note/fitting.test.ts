import { getSchema } from '@tiptap/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { document } from '@api/base/document'
import { nodesIn, transformed } from '@formats/document/tree'
import { NOTE_EXTENSIONS } from './extensions'
import { fittedToEditor } from './fitting'

const HOLDERS =
  'doc paragraph heading bulletList orderedList listItem blockquote codeBlock table tableRow tableHeader tableCell'
const marks = fc.array(fc.record({ type: fc.constantFrom('bold', 'italic', 'code') }), {
  maxLength: 3,
})
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 4 },
    fc.record({ type: fc.constant('text'), text: fc.stringMatching(/^[a-z]{0,3}$/), marks }),
    fc.record({ type: fc.constantFrom('hardBreak', 'horizontalRule') }),
    {
      weight: 5,
      arbitrary: fc.record({
        type: fc.constantFrom(...HOLDERS.split(' '), 'secret', 'spoiler', 'private'),
        content: fc.array(tie('tree'), { maxLength: 3 }),
      }),
    },
  ),
}))

const lettersOf = (body) =>
  [...nodesIn(body)].map(({ text = '' }) => text.replace(/\n/g, '')).join('')
const openIn = (body) => transformed(body, (node) => (node.type === 'secret' ? null : node))

test('any body that a script can store opens in the editor, with its words and its secrets', () => {
  const schema = getSchema(NOTE_EXTENSIONS)
  fc.assert(
    fc.property(fc.array(tree, { maxLength: 3 }), (content) => {
      const body = document.parse({ type: 'doc', content })
      const opened = schema.nodeFromJSON(fittedToEditor(body))
      opened.check()
      const saved = document.parse(opened.toJSON())
      expect(lettersOf(saved)).toBe(lettersOf(body))
      expect(lettersOf(openIn(saved))).toBe(lettersOf(openIn(body)))
    }),
    { seed: 1, numRuns: 500 },
  )
})
