import { expect, test } from 'vitest'
import { read, sourceOf, warningsOf } from '../../../tests/support/files'
import { readSources } from '../app/read'
import { withoutBlanks } from '../handbook/blanks'
import { proseHtml } from '../handbook/prose'
import { readBy } from './audience'
import { nodesIn } from './tree'
import { makeBbcode, makeMarkdown, makeText } from './writers'

const bodyOf = (text, path = 'a.md') => read(text, path, 'notes').notes[0].body
const PRICES = '| Ware | Price |\n| --- | --- |\n| **Rope** a\\|b | 2<br>%%stolen%% |\n|  | 5 |'

test('a table reads back from Markdown, with the secret in its cell', () => {
  expect(makeMarkdown(bodyOf(PRICES))).toBe(PRICES)
  expect(makeMarkdown(bodyOf(`- Shop\n\n  ${PRICES.replaceAll('\n', '\n  ')}`))).toContain(
    '\n  | --- | --- |',
  )
})

test('the players get its rows as lines on the forum, and its columns whole in the handbook', () => {
  const open = readBy(bodyOf(PRICES), null)
  expect(makeBbcode(open)).toBe('[b]Ware[/b] | [b]Price[/b]\n[b]Rope[/b] a|b | 2\n | 5')
  const html = proseHtml({}, withoutBlanks(open.content)).source.replace(/ (col|row)span="1"/g, '')
  expect(html).toContain('<td><p>2</p></td></tr><tr><td></td><td><p>5</p></td></tr>')
})

test('merged cells of HTML keep the others in their columns', () => {
  const body = bodyOf('<table><tr><td rowspan=2>a<td>b<tr><td>c</table>', 'a.html')
  expect(makeMarkdown(body)).toBe('|  |  |\n| --- | --- |\n| a | b |\n|  | c |')
  expect(makeText(body)).toBe('a | b\n | c')
})

test('Obsidian’s tags, links and block ids are understood', () => {
  const page =
    'A #npc of #town/ford, no #3 or `#code`. %%#traitor%%\n\nSee [her](Old%20Marta). ^a1b2\n\n| a |\n|-|\n| [[Old Marta|she]] |\n\n^list'
  const reading = readSources([sourceOf(page, 'v/Ford.md'), sourceOf('', 'v/Old Marta.md')])
  const [{ tags, body }, marta] = reading.notes
  expect(tags).toEqual(['npc', 'town/ford'])
  expect(
    [...nodesIn(body)].flatMap(({ type, attrs }) => (type === 'reference' ? attrs.id : [])),
  ).toEqual([marta.key, marta.key])
  expect(makeText(body)).not.toContain('^')
  expect(warningsOf(reading)).toEqual([])
})
