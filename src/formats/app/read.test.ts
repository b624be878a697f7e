import fc from 'fast-check'
import { gzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { Refusal } from '@api/base/errors'
import { nodesIn } from '../document/tree'
import { makeMarkdown } from '../document/writers'
import { readSources, requireImportable } from './read'
import * as files from '../../../tests/support/files'
import { DISCORD_CHAT, FORUM_PAGE } from '../../../tests/support/threads'

const { packed, read, refusalTo, sourceOf, warningsOf } = files

const NOTE =
  '---\ntags: [npc, city]\nkind: npc\n---\n# Мэр\nЖивёт в [[Дрезен|Дрезене]], см. [[Нет]].\n\n- **раз**\n  - два\n\n> [!secret]\n> Культист\n\n%%тайна%%\n'
const LOG =
  'Пролог.\n\n[b]Сессия 1 — 29.02.2024[/b]\n\nВышли.\nДошли.\n\nЛегли.\n\n=== Session II ===\nWoke.\nRode.'

test('a folder of notes keeps its links, folders, tags and secrets', () => {
  const reading = readSources([
    sourceOf(NOTE, 'Vault/Люди/Мэр.md'),
    sourceOf('', 'Vault/Дрезен.md'),
    sourceOf('%PDF', 'Vault/a.pdf'),
  ])
  const [mayor, city] = reading.notes
  expect(mayor).toMatchObject({
    title: 'Мэр',
    folder: 'Люди',
    kind: 'npc',
    tags: ['npc', 'city'],
    shared: false,
  })
  expect(makeMarkdown(mayor.body)).toBe(
    '# Мэр\n\nЖивёт в Дрезене (Дрезен), см. Нет.\n\n- **раз**\n  - два\n\n> [!secret]\n> Культист\n\n> [!secret]\n> тайна',
  )
  expect([...nodesIn(mayor.body)].find(({ type }) => type === 'reference').attrs.id).toBe(city.key)
  expect(warningsOf(reading)).toEqual(['import.unknown', 'noteOutside'])
})

test('HTML in a note is reduced to words, and refers to nothing outside', () => {
  const reading = read(
    '<p onclick="x()">a <a href="javascript:x()">b</a> <a href="https://example.org">c</a></p><script>x()</script><img src="http://localhost/d.png" alt="d">',
    'a.md',
  )
  expect(makeMarkdown(reading.notes[0].body)).toBe('a b [c](<https://example.org>)\n\nd')
  expect(warningsOf(reading)).toEqual(['notFetched'])
})

test('a log falls into sessions and entries', () => {
  expect(read(LOG).sessions).toEqual([
    { name: 'Road', realTime: null, entries: ['Пролог.'] },
    {
      name: 'Сессия 1 — 29.02.2024',
      realTime: Date.UTC(2024, 1, 29, 12),
      entries: ['Вышли.\nДошли.', 'Легли.'],
    },
    { name: 'Session II', realTime: null, entries: ['Woke.', 'Rode.'] },
  ])
  expect(read('слово '.repeat(1000)).sessions[0].entries.join(' ')).toBe(
    'слово '.repeat(1000).trim(),
  )
})

test('a bare number among a foe’s attacks is its bonus to hit', () => {
  expect(read('Name,HP,Attacks,Damage\nWolf,9,4,1d6').foes[0].block.moves).toMatchObject([
    { attack: { modifier: 4 }, dice: '1d6' },
  ])
})

test('stat blocks are found under their names, whichever way round their figures stand', () => {
  expect(read(files.STAT_BLOCKS).foes).toMatchObject([
    { name: 'Goblin', block: { stats: { maxHp: 4, evasion: 12 }, moves: [{ name: 'spear' }] } },
    {
      name: 'Bog wight',
      block: { stats: { maxHp: 22, evasion: 14 } },
      notes: { secret: expect.stringContaining('in water') },
    },
    { name: 'Rat', block: { stats: { maxHp: 4 }, moves: [{ name: 'bite', dice: 'd4' }] } },
  ])
  expect(read('Каппа\nДерево 2, Вода 5', 'a.txt', 'foes').foes).toMatchObject([
    { name: 'Каппа', sheet: { elements: { wood: 2, water: 5 } } },
  ])
})

test('a book’s stat block is a foe, and no hero, and a fraction is no rating', () => {
  const page =
    '# Ogre\n\n**Armor Class** 11\n**Hit Points** 59 (7d10)\nSTR 19, DEX 8, CON 16\n**Challenge** 2\n\n### Actions\n*Club.* Melee: +6 to hit. Hit: 13 (2d8 + 4)'
  expect(read(page, 'a.md').foes).toMatchObject([
    {
      name: 'Ogre',
      rating: 2,
      block: { moves: [{ name: 'Club', dice: '2d8+4', attack: { modifier: 6 } }] },
    },
  ])
  expect(read('Name,CR\nRat,0.125').foes[0].rating).toBeNull()
})

test('the files of a log come in the order of their numbers', () => {
  const days = [10, 9].map((day) => sourceOf('# Dawn\nWe rode.', `log/Day ${day}.md`))
  expect(readSources(days, 'log').sessions.map(({ name }) => name)).toEqual(['Day 9', 'Day 10'])
})

test('Western text is not taken for Cyrillic, and a long name is cut with a warning', () => {
  expect(read(Buffer.from('Café\nChâteau', 'latin1')).tables[0].rows[1].text).toBe('Château')
  expect(warningsOf(read(`Name,HP\n${'a'.repeat(121)},3`))).toEqual(['cutShort'])
})

test.each([
  ['empty', () => ' \n'],
  ['empty', () => 'd6,Result'],
  ['empty', () => 'd6\n1-3\n4-6'],
  ['unknown', () => 'import sys\ndef main():\n  print(1)'],
  ['resultsApart', () => '{"name":"Ford","results":["aaaa"]}'],
  ['tooManyMerged', () => `<table>${'<tr><td colspan=200 rowspan=999>x'.repeat(200)}</table>`],
  ['zeroByte', () => 'Wolves\nBan\0dits'],
  ['badJson', () => '```json\n{"results": [],}\n```'],
  ['unknown', () => Uint8Array.of(1, 0, 0, 0, 2, 3, 0, 9, 9, 9)],
  ['badText', () => Buffer.concat([Buffer.from('Волки\n'), Buffer.of(0xc2)])],
  ['tooLarge', () => new Uint8Array(33 * 2 ** 20)],
  ['unpacksTooLarge', () => gzipSync(new Uint8Array(65 * 2 ** 20), { level: 1 })],
  ['tooDeep', () => `{"a":${'['.repeat(1e5)}`],
  ['tooDeep', () => `<map a="">${'<group>'.repeat(1e5)}`],
  ['tooManyRows', () => 'a\n'.repeat(50_001)],
  ['damaged', () => zipSync({ 'xl/workbook.xml': new Uint8Array(9) }).slice(0, -9)],
  ['badValue', () => 'Name,HP\nWolf,100000'],
])('refuses with %s', (code, contents) => {
  expect(refusalTo(contents()).code).toBe(`import.${code}`)
})

test('refuses too much before anything is loaded', () => {
  expect(() => requireImportable([{ path: 'a', size: 2 ** 30 }])).toThrow(/tooLarge.*256/)
})

const SPLINTERS = [
  '',
  '\n',
  '"',
  '|',
  ';',
  ',',
  '<',
  '>',
  '-',
  '0',
  '00',
  '99999999',
  '1e9',
  '[[',
  ']]',
  '{',
  ' / ',
  'd0',
  '__proto__',
  'constructor',
  '\uD83D',
  '(',
  'null',
]

test.each([
  ['CSV', files.ROAD_TABLE],
  ['Markdown table', '# T\n|d4|a|b|\n|-|-|-|\n|1-2|x|[[T^t]]|\n|3+|y|z|\n\n^t'],
  ['Foundry', files.FOUNDRY],
  ['Tiled', files.TILED_XML],
  ['Worldographer', files.WORLDOGRAPHER_XML],
  ['Text Mapper', files.TEXT_MAP],
  ['sheet', files.SHEET],
  [
    'Kaminohikari sheet',
    'Sayo\nWood: 3\nFire: 2\nWater: 4\nStyles\nCrane (level: 2; nature: Water)\nTechnique: Beak (upgrades: 1) – Sharp',
  ],
  ['bestiary', files.BESTIARY],
  ['list of numbered lines', 'Marsh\nd20 – Omen\n\n01–10\nCrow\n11 to 19: Owl\n20+ Bat'],
  ['table of two dice', '|d2|d2|a|Notes|\n|-|-|-|-|\n|1|1|w|n|\n||2|x||\n|2|1-2|y|m|'],
  ['HTML table', '<table><tr><th>d2<th>a<tr><td>1<td rowspan="2" colspan="2">x<tr><td>2</table>'],
  ['Hex Describe', files.HEX_DESCRIBE],
  ['Perchance', files.PERCHANCE],
  ['Inspiration Pad', files.INSPIRATION_PAD],
  ['Tracery', files.TRACERY],
  ['list of objects', '[{"name":"Rat","hitPoints":4,"tags":["beast"]},{"name":"Owl","ac":12}]'],
  ['page of stat blocks', files.STAT_BLOCKS],
  ['hex key', files.HEX_KEY],
  ['hex key in cells', 'Hex,Name,Secret\n0101,Mill,Ghoul\nB7,Ford,'],
  ['note with a table', `${NOTE}\n|a|b|\n|-|-|\n|c %%d%%|#e|\n`],
  ['note', NOTE],
  ['log', LOG],
  ['thread', FORUM_PAGE],
  ['chat', DISCORD_CHAT],
  [
    'xlsx',
    files.workbookOf([
      ['d2', 'Result'],
      [1, 'Crow'],
      [2, 'Owl'],
    ]),
  ],
  ['packed map', files.worldographerOf(files.WORLDOGRAPHER_XML)],
])('a mangled %s gives a result or a named error', (_, clean) => {
  const cut = fc.tuple(fc.nat(clean.length), fc.nat(6), fc.constantFrom(...SPLINTERS))
  fc.assert(
    fc.property(fc.array(cut, { minLength: 1, maxLength: 3 }), (cuts) => {
      const mangled = cuts.reduce(
        (whole, [at, length, splinter]) =>
          typeof whole === 'string'
            ? whole.slice(0, at) + splinter + whole.slice(at + length)
            : whole.with(at % whole.length, length * 40),
        clean,
      )
      try {
        return packed(read(mangled)).parcel !== undefined
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        return error.code.startsWith('import.')
      }
    }),
    { numRuns: Number(process.env.STAVKA_MANGLINGS ?? 150) },
  )
})
