import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { document } from '@api/base/document'
import { packed, read, warningsOf } from '../../tests/support/files'
import { block, paragraph, transformed } from './document/tree'
import { makeMarkdown, makeText } from './document/writers'

function pageOf(text, path = 'Page.md') {
  const reading = read(
    path.endsWith('.md') ? `---\nshared: true\n---\n${text}` : text,
    path,
    'notes',
  )
  const [{ body }] = packed(reading).parcel.notes
  const open = makeText(transformed(body, (node) => (node.type === 'secret' ? null : node)))
  return { body, open, all: makeText(body), warns: warningsOf(reading).includes('maybeSecret') }
}

const CLEAR = [
  '> [!secret]\n> CULT %%check%% MAYOR',
  '> [!secret]\n> %%check\n> again%%\n> CULT MAYOR',
  'Type `%%` to comment.\n\n%%CULT%% and %%MAYOR%%',
  '```\n%%\n```\n\n%%CULT\n\nMAYOR%%',
  '100\\%% sure. %%CULT MAYOR%%',
  'It`s %%CULT MAYOR%% and it`s so',
  '[a link](https://example.org/%%CULT%%) and\n\n    code %%MAYOR%%',
  '# A title %%CULT%%\n\n| a |\n| - |\n| b %%MAYOR%% |',
  ...['secret|gm', 'gm-note', 'секрет', 'Secret', 'DM', 'note|gm', 'ТАЙНА'].map(
    (kind) => `> [!${kind}]- CULT\n> MAYOR`,
  ),
  '- a list\n  > [!secret] CULT\n  > MAYOR',
  `${'> '.repeat(30)}[!secret] CULT MAYOR`,
  '<section class="secret" id="secret-1">\n\nCULT\n\nMAYOR\n\n</section>',
  'Some <span class="gm-only">CULT</span> words <b hidden>MAYOR</b>',
  '<ul><li class="secret">CULT MAYOR</li></ul>',
  '<table><tr class="secret"><td>CULT</td><td>MAYOR</td></tr></table>',
  '<details><summary>For the GM: CULT</summary>MAYOR</details>',
  '```ad-secret\nCULT MAYOR\n```',
]
const DOUBTFUL = [
  'Then %%CULT\n\nMAYOR',
  '50%% off. %%CULT%% MAYOR',
  '%% type `%%` CULT %% MAYOR `%%`',
  '> [!plot] CULT\n> MAYOR',
  '> [!note] GM only\n> CULT MAYOR',
  '[!secret]\nCULT\n\nMAYOR',
  '> A quote\n> [!secret]\n> CULT MAYOR',
  '> **Note** [!secret]\n> CULT MAYOR',
  'Some <span class="secret">CULT\n\nMAYOR</span>',
  '> > [!secret]\n> > CULT\n> [!secret]\n>\n> MAYOR',
  '[private=Lissa]CULT\n\nMAYOR[/private]',
  ':::secret\nCULT\n\nMAYOR\n:::',
  '## GM notes\n\nCULT\n\n### More\n\nMAYOR',
]

describe('an imported page', () => {
  test.each(CLEAR)('keeps secret just what is marked so: %j', (secret) => {
    const { open, all, warns } = pageOf(`Before\n\n${secret}\n\nAfter`)
    expect(open).toMatch(/^Before.*After$/s)
    expect(open).not.toMatch(/CULT|MAYOR|\uE000/)
    expect([all.includes('CULT'), all.includes('MAYOR'), warns]).toEqual([true, true, false])
  })

  test.each(DOUBTFUL)('is made secret, with a warning, where that is in doubt: %j', (secret) => {
    const { open, all, warns } = pageOf(`Before\n\n${secret}`)
    expect(open).toMatch(/^Before/)
    expect(open).not.toMatch(/CULT|MAYOR/)
    expect([all.includes('CULT'), all.includes('MAYOR'), warns]).toEqual([true, true, true])
  })

  test('leaves an ordinary callout open', () => {
    expect(pageOf('> [!tip] The ford\n> is shallow')).toMatchObject({
      open: '[!tip] The ford\nis shallow',
      warns: false,
    })
  })

  test('of Foundry keeps its secret section', () => {
    const page = '<p>Open</p><section class="secret"><p>CULT</p></section><p>Also</p>'
    expect(pageOf(page, 'Journal.html')).toMatchObject({
      open: 'Open\n\nAlso',
      all: 'Open\n\nCULT\n\nAlso',
    })
  })

  test('keeps its secrets in any mixture', () => {
    const pieces = fc.array(fc.constantFrom(...CLEAR, ...DOUBTFUL, 'Open words'), {
      minLength: 1,
      maxLength: 5,
    })
    fc.assert(
      fc.property(pieces, (some) => {
        // Two stray signs make a pair, as they do in Obsidian.
        fc.pre(some.filter((each) => DOUBTFUL.includes(each) && each.includes('%%')).length < 2)
        expect(pageOf(some.join('\n\n')).open).not.toMatch(/CULT|MAYOR/)
      }),
      { seed: 1, numRuns: 400 },
    )
  })
})

test('a note that Stavka wrote as Markdown reads back with no secret in the open', () => {
  const signs = fc.array(
    fc.constantFrom('%%', '%', '`', '```', '> ', '\n', '\\', '<b>', '---', ' ', '~~~', '1. '),
    { maxLength: 4 },
  )
  const treeOf = (word, depth) => {
    const text = fc
      .tuple(signs, signs)
      .map(([before, after]) => before.join('') + word + after.join(''))
    const leaves = [
      text.map((each) => paragraph(each)),
      text.map((each) =>
        paragraph('a', { type: 'text', text: each, marks: [{ type: 'code' }] }, ' b'),
      ),
      text.map((each) => block('codeBlock', [{ type: 'text', text: each }])),
    ]
    if (depth === 0) return fc.oneof(...leaves)
    const some = (own) => fc.array(treeOf(own, depth - 1), { minLength: 1, maxLength: 3 })
    return fc.oneof(
      ...leaves,
      some(word).map((all) => block('blockquote', all)),
      some(word).map((all) => block('bulletList', [block('listItem', [paragraph(word), ...all])])),
      some('CULT').map((all) => block('secret', all)),
      some('CULT').map((all) => block('private', all, { label: 'Lissa' })),
    )
  }
  fc.assert(
    fc.property(fc.array(treeOf('open', 3), { minLength: 1, maxLength: 4 }), (blocks) => {
      const { open, body } = pageOf(makeMarkdown(block('doc', blocks)))
      expect(open, makeMarkdown(block('doc', blocks))).not.toContain('CULT')
      expect(document.safeParse(body).error).toBeUndefined()
    }),
    { seed: 1, numRuns: Number(process.env.STAVKA_MANGLINGS ?? 600) },
  )
})

test.each([
  '[private="Lissa"]CULT\n\nSession 2 CULT\n\n[ul][li]CULT[/li][/ul][/private]',
  'He left. %%CULT\n\nCULT%%',
  '> [!secret]\n> CULT',
  '[secret]CULT\n\nCULT[/secret]',
  '<section class="secret"><section>CULT</section>\n\nCULT</section>',
  '- **06:00** CULT (GM only)',
])('a log keeps %j secret, with a warning', (secret) => {
  const reading = read(`Session 1\n\nBefore\n\n${secret}\n\nAfter`, 'Log.txt', 'log')
  const [{ entries, secretEntries }, ...others] = packed(reading).parcel.sessions
  expect(entries.filter((_, index) => !secretEntries.includes(index))).toEqual(['Before', 'After'])
  expect(entries.join().match(/CULT/g)).toEqual(secret.match(/CULT/g))
  expect([others, warningsOf(reading)]).toEqual([[], ['secretInLog']])
})
