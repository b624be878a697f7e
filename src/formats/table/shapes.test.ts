import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import * as files from '../../../tests/support/files'
import { readSources } from '../app/read'
import { choicesAfter } from '../read-as'

const { briefOf, packed, read, sourceOf, warningsOf, workbookOf } = files
const tablesOf = (...file) => read(...file).tables.map(briefOf)

describe('a file gives its tables, and the warnings of its doubts', () => {
  test.each([
    [
      'a list in columns',
      'Road.txt',
      'Omens\n1. Crow   3. Dog\n2. Owl   4. Cat',
      ['Omens 1d4: 1-1 Crow / 2-2 Owl / 3-3 Dog / 4-4 Cat'],
      [],
    ],
    [
      'a list in one line',
      'Road.txt',
      'Sky (d3): 1. Sun 2. Rain 3. Fog',
      ['Sky (d3) 1d3: 1-1 Sun / 2-2 Rain / 3-3 Fog'],
      [],
    ],
    [
      'numbered headings',
      'Road.md',
      '# Tales (d2)\n## 1. Mill\nHaunted.\n## 2. Ford\nDeep.',
      ['Tales (d2) 1d2: 1-1 Mill: Haunted. / 2-2 Ford: Deep.'],
      [],
    ],
    [
      'percentages in lines',
      'Road.txt',
      '30% Wolves\nFog (70%)',
      ['Road 1d100: 1-30 Wolves / 31-100 Fog'],
      [],
    ],
    [
      'weights with no header',
      'Road.csv',
      'Wolves,3\nFog,2\nElk,1',
      ['Road 1d6: 1-3 Wolves / 4-5 Fog / 6-6 Elk'],
      ['takenForWeights'],
    ],
    [
      'dice among the numbers',
      'Road.csv',
      'Min,Max,Monster,Number\n1,3,Wolf,2d4\n4,6,Bear,1',
      ['Road (Number) 1d6: 1-3 Wolf (2d4) / 4-6 Bear (1)'],
      [],
    ],
    [
      'a spell’s range',
      'Road.csv',
      'Spell,Range\nFire,150\nFly,Touch',
      ['Road (Range) 1d2: 1-1 Fire (150) / 2-2 Fly (Touch)'],
      ['firstRowAsHeader'],
    ],
    [
      'a generator in a page',
      'Road.md',
      'Hi\n```perchance\noutput\n  a [b]\nb\n  c\n```',
      ['output 1d1: 1-1 a [b]', 'b 1d1: 1-1 c'],
      [],
    ],
    ['a letter', 'Road.txt', 'Dear all,\nwe ride at dawn.\nBring dice.', [], ['takenForProse']],
    [
      'wrapped lines',
      'Road.txt',
      'd4 Omens\n1. A crow that\nfollows you\n2-4. An owl,\n   hooting\n\nFrom my notes.',
      ['Omens 1d4: 1-1 A crow that follows you / 2-4 An owl, hooting'],
      ['linesLeftOut'],
    ],
    [
      'a dash before a count',
      'Road.txt',
      '1 - 3 wolves\n2 - 4 boars\n3 - Fog',
      ['Road 1d3: 1-1 3 wolves / 2-2 4 boars / 3-3 Fog'],
      [],
    ],
    [
      'spaced ranges',
      'Road.txt',
      '1 - 3 Wolves\n4 - 6 Boars',
      ['Road 1d6: 1-3 Wolves / 4-6 Boars'],
      [],
    ],
    [
      'a forum’s list',
      'Road.txt',
      '[b]Ночь (к4):[/b]\n1–3) Тихо\n4) Вой',
      ['Ночь (к4) 1d4: 1-3 Тихо / 4-4 Вой'],
      [],
    ],
    [
      'open ends',
      'Road.txt',
      '6 or less: Lost\n7-9: Late\n10+: There',
      ['Road 2d6: 2-6 Lost / 7-9 Late / 10-12 There'],
      ['dieGuessed'],
    ],
    [
      'a list of ones',
      'Road.md',
      '## Omens (d3)\n1. Crow\n1. Owl\n1. Bat',
      ['Omens (d3) 1d3: 1-1 Crow / 2-2 Owl / 3-3 Bat'],
      [],
    ],
    [
      'bullets that fit their die',
      'Road.md',
      '## Omens (d2)\n- Crow\n- Owl',
      ['Omens (d2) 1d2: 1-1 Crow / 2-2 Owl'],
      [],
    ],
    [
      'lists in HTML',
      'Road.html',
      '<h2>Omens</h2><p>Roll a d2.</p><ol><li>Crow<li>Owl</ol>',
      ['Omens 1d2: 1-1 Crow / 2-2 Owl'],
      [],
    ],
    [
      'plain lists',
      'Road.txt',
      'Day:\nSun\nRain\n\nNight:\nMoon\nFog',
      ['Day 1d2: 1-1 Sun / 2-2 Rain', 'Night 1d2: 1-1 Moon / 2-2 Fog'],
      ['evenList'],
    ],
    [
      'a zero for the top',
      'Road.csv',
      'd10,Omen\n1-7,Crow\n8-0,Owl',
      ['Road 1d10: 1-7 Crow / 8-10 Owl'],
      [],
    ],
    [
      'a square of two dice',
      'Road.csv',
      'd2,1,2\n1,a,b\n2,c,d',
      ['Road 1d2*10+1d2: 11-11 a / 12-12 b / 21-21 c / 22-22 d'],
      [],
    ],
    [
      'a first die that is given once',
      'Road.csv',
      'd2,d2,Omen\n1,1,a\n,2,b\n2,1-2,c',
      ['Road 1d2*10+1d2: 11-11 a / 12-12 b / 21-21 c / 22-22 c'],
      [],
    ],
    [
      'a header over each half',
      'Road.csv',
      'd6,Omen\n1-3,Crow\nd6,Omen\n4-6,Owl',
      ['Road 1d6: 1-3 Crow / 4-6 Owl'],
      [],
    ],
    [
      'terrains, with notes for all',
      'Road.csv',
      'd2,Лес,Болото,Заметки\n1,Лось,Выпь,днём\n2,Рысь,Уж,',
      [
        'Road: Лес (Заметки) 1d2: 1-1 Лось (днём) / 2-2 Рысь ()',
        'Road: Болото (Заметки) 1d2: 1-1 Выпь (днём) / 2-2 Уж ()',
      ],
      [],
    ],
    [
      'columns that may be either',
      'Road.csv',
      'd2,Elf,Dwarf\n1,Ael,Bor\n2,Ilu,Dun',
      ['Road: Elf 1d2: 1-1 Ael / 2-2 Ilu', 'Road: Dwarf 1d2: 1-1 Bor / 2-2 Dun'],
      ['columnsApart'],
    ],
    [
      'merged rows in HTML',
      'Road.html',
      '<table><tr><th colspan=2>Omens<tr><th>d3<th>Omen<tr><td>1<td rowspan=2>Crow<tr><td>2<tr><td>3<td>Owl</table>',
      ['Road 1d3: 1-1 Crow / 2-2 Crow / 3-3 Owl'],
      [],
    ],
    [
      'merged rows in xlsx',
      'Road.xlsx',
      workbookOf([['d3', 'Omen'], [1, 'Crow'], [2], [3, 'Owl']], ['C2:C3']),
      ['Road 1d3: 1-1 Crow / 2-2 Crow / 3-3 Owl'],
      [],
    ],
    [
      'an empty row',
      'Road.csv',
      'd2,Omen\n1,Crow\n2,',
      ['Road 1d2: 1-1 Crow / 2-2 '],
      ['emptyRows'],
    ],
    [
      'a comment in a cell',
      'Road.md',
      '|d2|Omen|\n|-|-|\n|1|Crow %%a|spy%%|\n|2|[[Birds|Owl]]|',
      ['Road 1d2: 1-1 Crow / 2-2 Owl'],
      ['commentLeftOut'],
    ],
    [
      'a list of objects',
      'Road.json',
      '[{"roll":"1-3","result":"Crow"},{"roll":4,"result":"Owl"}]',
      ['Road 1d4: 1-3 Crow / 4-4 Owl'],
      [],
    ],
    [
      'Foundry’s YAML',
      'Road.yml',
      'name: Omens\nformula: 1d2\nresults:\n  - text: Crow\n    range: [1, 2]',
      ['Omens 1d2: 1-2 Crow'],
      [],
    ],
  ])('%s', (_, path, contents, tables, warnings) => {
    expect(tablesOf(contents, path)).toEqual(tables)
    expect(warningsOf(read(contents, path))).toEqual(warnings)
  })
})

test('ranges come in as they are written, however the lines are punctuated', () => {
  const spelling = fc.record({
    between: fc.constantFrom('-', '–', ' – ', ' to ', ' до ', '..'),
    joint: fc.constantFrom(' ', '. ', ': ', ') ', ' — ', '\t', '\n'),
    gap: fc.constantFrom('\n', '\n\n'),
    digits: fc.constantFrom(1, 2),
    path: fc.constantFrom('Road.txt', 'Road.md', ''),
  })
  const rows = fc.array(
    fc.record({
      width: fc.integer({ min: 2, max: 9 }),
      text: fc.constantFrom('Wolves', '2d4 leeches', 'Туман', 'A cart, upturned'),
    }),
    { minLength: 2, maxLength: 8 },
  )
  fc.assert(
    fc.property(spelling, rows, ({ between, joint, gap, digits, path }, widths) => {
      let reached = 0
      const meant = widths.map(({ width, text }) => ({
        from: reached + 1,
        to: (reached += width),
        text,
      }))
      const lines = meant.map(
        ({ from, to, text }) =>
          [from, to].map((end) => String(end).padStart(digits, '0')).join(between) + joint + text,
      )
      expect(read(lines.join(gap), path).tables).toMatchObject([{ rows: meant }])
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('each choice that a doubt offers reads the file another way', () => {
  const columns = 'd2,Elf,Dwarf\n1,Ael,Bor\n2,Ilu,Dun'
  expect(read(columns).warnings.flatMap(choicesAfter)).toEqual(['rows'])
  expect(tablesOf(columns, 'Road.csv', 'rows')).toEqual([
    'Road (Dwarf) 1d2: 1-1 Ael (Bor) / 2-2 Ilu (Dun)',
  ])
  expect(read('d2,Omen,Number\n1,Crow,3\n2,Owl,9', 'Road.csv', 'columns').tables).toHaveLength(2)

  const choices = read('Wolf\nBear').warnings.flatMap(choicesAfter)
  const kinds = choices.map(
    (choice) =>
      Object.entries(read('Wolf\nBear', 'Road.txt', choice)).find(
        ([, found]) => found.length > 0,
      )[0],
  )
  expect(kinds).toEqual(['notes', 'sessions', 'foes', 'items', 'posts'])
})

test('the steps of a rule, and a list in a vault, are no table', () => {
  const rule = `# Camp\n\n${'The party rests where it stands. '.repeat(5)}\n\n1. Eat\n2. Sleep`
  expect(read(rule, 'Camp.md')).toMatchObject({ tables: [], notes: [{ title: 'Camp' }] })
  const reading = readSources([
    sourceOf('Hi', 'v/a.md'),
    sourceOf('Milk\nRope', 'v/shop.txt'),
    sourceOf(files.ROAD_TABLE, 'v/Road.csv'),
  ])
  expect(reading.tables.map(({ name }) => name)).toEqual(['Road'])
  expect(reading.warnings).toMatchObject([{ file: 'v/shop.txt', code: 'fileSkipped' }])
})

describe('a generator’s lists keep their weights and references', () => {
  const rowsOf = (text) =>
    packed(read(text)).parcel.tables.map(({ name, rows }) => [
      name,
      ...rows.map(
        ({ weight, text: own, links = [] }) =>
          `${weight ?? '-'} ${own} <${links.map(({ key }) => key.slice(6))}>`,
      ),
    ])

  test.each([
    [
      'Hex Describe',
      files.HEX_DESCRIBE,
      [
        ['ford', '3 2d4*10 stones and [=beast], [a|the] [^beast] <1>', '1 a [ghost] <>'],
        ['beast', '1 1d4 otters <>'],
      ],
    ],
    [
      'Perchance',
      files.PERCHANCE,
      [
        ['output', '30 A [^mood] [beast] with [[1d4+1]] [cubs|kits] <1,2>', '5 Nothing <>'],
        ['mood', '1 calm <>'],
        ['beast', '1 [beast.bird] <3>', '1 elk <>'],
        ['beast.bird', '1 owl <>', '1 rook <>'],
      ],
    ],
    [
      'Inspiration Pad',
      files.INSPIRATION_PAD,
      [
        ['Ford', '- 1d4 [Beast] <1>', '- [wet|dry] stones <>'],
        ['Beast', '2 otters <>', '1 herons <>'],
      ],
    ],
    [
      'Tracery',
      files.TRACERY,
      [
        ['origin', '1 [^mood] elk <1>'],
        ['mood', '1 calm <>', '1 wild <>'],
      ],
    ],
    [
      'a loop',
      ';a\n1,x [b]\n;b\n1,y [a]',
      [
        ['a', '1 x [b] <1>'],
        ['b', '1 y a <>'],
      ],
    ],
    [
      'Foundry',
      JSON.stringify([
        { name: 'A', results: [{ text: 'a @UUID[RollTable.bb]{hue} elk' }] },
        { _id: 'bb', name: 'Colour', results: [{ text: 'grey' }] },
      ]),
      [
        ['A', '1 a [Colour] elk <1>'],
        ['Colour', '1 grey <>'],
      ],
    ],
  ])('%s', (_, text, tables) => expect(rowsOf(text)).toEqual(tables))
})

test('a row is a fight only if it brings an enemy, who is sought in the bestiary', () => {
  const foes = [
    { id: 'wolf', name: 'Wolf' },
    { id: 'dire', name: 'Dire wolf' },
    { id: 'уп', name: 'Болотный упырь' },
  ]
  const texts = [
    '2d4 wolves',
    'A dire wolf and 2 wolves',
    '1к4 болотных упыря',
    'Mud hound',
    '3d6 refugees',
    'Беженцы',
    'Wolf tracks',
    'A lantern with no bearer',
  ]
  const table = ['d8;Encounter', ...texts.map((text, index) => `${index + 1};${text}`)].join('\n')
  const kindsOf = (text) =>
    packed(read(text), { foes }).parcel.tables[0].rows.map((row) =>
      [row.kind, ...row.foes.map(({ key, count }) => `${key} ${count}`)].join(),
    )
  expect(kindsOf(table)).toEqual([
    'fight,wolf null',
    'fight,dire null,wolf 2',
    'fight,уп null',
    'fight',
    'other',
    'other',
    'other',
    'other',
  ])
  expect(kindsOf('d2;Colour\n1;Grey\n2;Red')).toEqual(['other', 'other'])
})

test('a long run of one sign in a cell is read like any other text', () => {
  const [spaces, digits] = [' ', '7'].map((sign) => sign.repeat(300_000))
  expect(tablesOf(`|d2|Omen|\n|-|-|\n|1|Crow|\n|2|${spaces}Owl|\n${spaces}-x`, 'Road.md')).toEqual([
    'Road 1d2: 1-1 Crow / 2-2 Owl',
  ])
  expect(read(`d2,Omen\n1,${digits}\n2,Owl`).tables[0].rows[0].text).toBe(digits)
})

test.each([
  ['|Item|Weight|\n|-|-|\n|Rope|2|\n|Axe|3|', 0],
  ['|Task|Done|\n|-|-|\n|Map|80%|\n|Key|50%|', 0],
  ['|STR|Bonus|\n|-|-|\n|3-8|-1|\n|9-18|0|', 0],
  ['- [ ] Roll a d2\n- [x] Rest', 0],
  ['|Encounter|Weight|\n|-|-|\n|Elk|2|\n|Fog|3|', 1],
  ['|Sky| |\n|-|-|\n|Sun|80%|\n|Fog|20%|', 1],
  ['|1-3|4-6|\n|-|-|\n|Sun|Fog|', 1],
  ['|From|To|Sky|\n|-|-|-|\n|1|3|Sun|\n|4|6|Fog|', 1],
])('in a vault, %j gives %i tables', (page, count) => {
  const settings = sourceOf('{"plugins":["a","b"]}', 'v/settings.json')
  const reading = readSources([sourceOf(page, 'v/a.md'), settings])
  expect(reading.tables).toHaveLength(count)
  expect(reading.warnings).toMatchObject([{ file: 'v/settings.json', code: 'fileSkipped' }])
})
