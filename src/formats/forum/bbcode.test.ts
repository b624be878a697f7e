import fc from 'fast-check'
import { expect, test } from 'vitest'
import { postDocument } from '@api/base/document'
import { block, bold, joined, nodesIn, paragraph } from '../document/tree'
import { makeBbcode, makeText, TAB } from '../document/writers'
import { parseBbcode, withBbcode } from './bbcode'
import { messagesOf, VENUE_RULES } from './messages'
import { hasPrivateTag } from './private-blocks'

const SEEDED = { seed: 16, numRuns: 400 }
const HEROES = ['Irma', 'Сэр Родерик', 'Osk, the "Red"'].map((name, n) => ({ id: `h${n}`, name }))
const [IRMA, RODERICK] = HEROES
const read = (text) => parseBbcode(text, HEROES).content

const SIGNS = '[ ] / = " * $& [b] [/b] [*] [tab] [/code] [noparse] [/NoParse] [private=Irma] [img]'
const sign = fc.constantFrom(...SIGNS.split(' '), 'b', 'word', 'слово', '🙂', 'a b', TAB)
const words = fc.array(sign, { minLength: 1, maxLength: 5 }).map((all) => all.join(''))
const address = fc.constantFrom('https://a.example/x?y=1&z=$&', 'http://b.example/я.png')
const some = (each, maxLength = 3) => fc.array(each, { minLength: 1, maxLength })

const textOf = (text, marks) => ({ type: 'text', text, ...(marks.length > 0 && { marks }) })
const marks = fc.subarray(['bold', 'italic', 'underline', 'strike'].map((type) => ({ type })))
const run = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(words, marks).map((both) => textOf(...both)) },
  fc
    .tuple(address, marks)
    .map(([href, own]) => textOf(href, [{ type: 'link', attrs: { href } }, ...own])),
)
// Two links to one address are one in a document, so a space parts the runs of a line.
const line = some(run).map((runs) => runs.flatMap((each) => [textOf(' ', []), each]).slice(1))
const prose = some(line, 2).map((lines) => ({
  type: 'paragraph',
  content: joined(lines.flatMap((each) => [{ type: 'hardBreak' }, ...each]).slice(1)),
}))
const { any } = fc.letrec((tie) => ({
  any: fc.oneof(
    { maxDepth: 3 },
    { weight: 4, arbitrary: prose },
    address.map((src) => ({ type: 'image', attrs: { src } })),
    fc.constant({ type: 'horizontalRule' }),
    some(words).map((lines) => block('codeBlock', [textOf(lines.join('\n\n  '), [])])),
    some(tie('any')).map((blocks) => block('blockquote', blocks)),
    some(tie('any')).map((blocks) => block('spoiler', blocks)),
    some(tie('any')).map((blocks) => block('spoiler', blocks, { nsfw: true })),
    fc
      .tuple(fc.constantFrom('bulletList', 'orderedList'), some(some(tie('any'), 2)))
      .map(([type, items]) =>
        block(
          type,
          items.map((item) => block('listItem', item)),
        ),
      ),
  ),
}))
const aside = fc
  .tuple(some(any), fc.subarray(HEROES, { minLength: 1 }))
  .map(([blocks, readers]) => block('private', blocks, { readers }))
const posts = some(fc.oneof(any, any, aside), 5).map((blocks) => block('doc', blocks))

test('a post written as BBCode reads back as the same document', () => {
  fc.assert(
    fc.property(posts, (post) => {
      expect(parseBbcode(makeBbcode(post), HEROES)).toEqual(post)
    }),
    SEEDED,
  )
})

test('however tags are jumbled, no word is lost, and a private one is shut or pointed out', () => {
  const names = 'b i quote spoiler ul li code noparse link img private=Irma private'.split(' ')
  const tag = fc.constantFrom(...names.flatMap((name) => [`[${name}]`, `[/${name}]`]), '\n\n')
  fc.assert(
    fc.property(fc.array(fc.option(tag, { freq: 3 }), { maxLength: 30, size: 'max' }), (all) => {
      const typed = all.map((each, index) => each ?? `w${index}x`).join('')
      const document = parseBbcode(typed, HEROES)
      const text = makeText(document)
      expect(text.match(/w\d+x/g)).toEqual(typed.match(/w\d+x/g))
      expect(postDocument.safeParse(document).success).toBe(true)
      const blocks = [...nodesIn(document)].filter(({ type }) => type === 'private')
      const tags = typed.match(/\[\/?private/g) ?? []
      expect(hasPrivateTag(text)).toBe(tags.length > 2 * blocks.length)
    }),
    { ...SEEDED, numRuns: 2000 },
  )
})

test('reads the tags of other forums, in any letter case', () => {
  expect(
    makeBbcode(parseBbcode('[S]a[/s] [url=https://a.example]b[/url][list][*]c[*]d[/list]', [])),
  ).toBe('[strike]a[/strike] b [link]https://a.example[/link]\n\n[ul][li]c[/li]\n[li]d[/li][/ul]')
  expect(read('[quote="Osk"]No.[/quote]')).toEqual([
    block('blockquote', [paragraph(bold('Osk')), paragraph('No.')]),
  ])
  expect(read('[img]javascript:x[/img][color=red]a[/color]')).toEqual([
    paragraph('[img]javascript:x[/img][color=red]a[/color]'),
  ])
})

test('a private tag finds its heroes, and keeps a name that is none', () => {
  expect(read('[private=«irma, СЭР РОДЕРИК, Nobody»]Hush[/private]')).toEqual([
    block('private', [paragraph('Hush')], { readers: [IRMA, RODERICK, { name: 'Nobody' }] }),
  ])
})

test('tags go around what is already formatted, but take no block apart', () => {
  const secret = block('secret', [paragraph('Truth')])
  const around = (name) => [paragraph(`[${name}]`, bold('a')), secret, paragraph(`b[/${name}]`)]
  expect(withBbcode(around('spoiler'), [])).toEqual([
    block('spoiler', [paragraph(bold('a')), secret, paragraph('b')]),
  ])
  expect(withBbcode(around('code'), [])).toEqual(around('code'))
})

test.each(['discord', 'telegram'])('a post for %s is split within its limit, whole', (venue) => {
  const sentences = (count, n) => Array.from({ length: count }, (_, at) => `Слово w${n}x${at}x.`)
  const kinds = [
    (all) => paragraph(all.join(' ')),
    (all) => block('spoiler', [paragraph(bold(all.join(' ')))]),
    (all) =>
      block(
        'orderedList',
        all.map((each) => block('listItem', [paragraph(each)])),
      ),
  ]
  const drawn = some(fc.tuple(fc.constantFrom(...kinds), fc.integer({ min: 1, max: 400 })), 6)
  fc.assert(
    fc.property(drawn, (all) => {
      const blocks = all.map(([kind, count], n) => kind(sentences(count, n)))
      const { write, limit } = VENUE_RULES[venue]
      const { parts } = messagesOf(block('doc', blocks), venue)
      const items = (text) => text.match(/(^\d+\. )?Слово w\d+x\d+x\./gm)
      expect(parts.flatMap(items)).toEqual(items(write(block('doc', blocks))))
      for (const part of parts) {
        expect(part.length).toBeLessThanOrEqual(limit)
        expect(part.split('||').length % 2).toBe(1)
      }
      for (const text of blocks.map((each) => write(each)).filter(({ length }) => length <= limit))
        expect(parts.some((part) => part.includes(text))).toBe(true)
    }),
    { ...SEEDED, numRuns: 25 },
  )
})
