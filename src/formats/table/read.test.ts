import { describe, expect, test } from 'vitest'
import {
  ENCODINGS,
  FOUNDRY,
  packed,
  read,
  refusalTo,
  ROAD_TABLE,
  sourceOf,
  warningsOf,
  workbookOf,
} from '../../../tests/support/files'
import { readSources } from '../app/read'
import { makeCsv } from './csv'

const brief = ({ name, formula, rows }) =>
  `${name} ${formula}: ${rows.map(({ from, to, text }) => `${from}-${to} ${text}`).join(' / ')}`
const tablesOf = (...file) => read(...file).tables.map(brief)
const ROAD = ['Road 1d100: 1-40 Волки, 1к4 / 41-95 Ёжик / 96-100 Дракон']

describe('one table, however it was saved', () => {
  test.each([
    ...Object.entries(ENCODINGS).map(([name, encode]) => [name, encode(ROAD_TABLE)]),
    ['commas', 'd100,Встреча\n01-40, "Волки, 1к4"\n41-95,Ёжик\n96-00,Дракон'],
    ['commas left unquoted', 'd100,Встреча\n01-40,Волки, 1к4\n41-95,Ёжик\n96-00,Дракон'],
    ['copied cells', ROAD_TABLE.replaceAll(';', '\t')],
    ['pipes and no header', '1-40|Волки, 1к4\n41-95|Ёжик\n96-100|Дракон'],
    [
      'a title, empty rows and an empty column',
      ';Дорога, 4713 год;\n;;\n;1К100;ВСТРЕЧА\n;1-40;Волки, 1к4\n;;\n;41-95;Ёжик\n;96-00;Дракон\n;;',
    ],
    ['any dash', 'Бросок;Встреча\n1 – 40;Волки, 1к4\n41—95;Ёжик\n96\u00A0−\u00A0100;Дракон'],
    ['an open end', 'Д100;Встреча\n40 или меньше;Волки, 1к4\n41..95;Ёжик\n96+;Дракон'],
    ['the range last', 'Встреча;Бросок\nВолки, 1к4;1-40\nЁжик;41-95\nДракон;96-100'],
    ['two columns of ends', 'sep=;\nОт;До;Встреча\n1;40;Волки, 1к4\n41;95;Ёжик\n96;100;Дракон'],
    ['percentages', 'Встреча;Шанс\nВолки, 1к4;40,0%\nЁжик;55%\nДракон;5%'],
    ['a list', '1-40 Волки, 1к4\n41-95. Ёжик\n96-00: Дракон'],
    [
      'Markdown',
      '---\na: b | c\n---\n| `dice: 1d%` | |\n|--|--|\n| **1-40** | Волки, `dice: 1к4` |\n| 41-95 | [[Звери|Ёжик]] |\n96-00 | Дракон\n| | |'.replace(
        'Звери|',
        'Звери\\|',
      ),
    ],
    ['lying down', '1-40\t41-95\t96-100\nВолки, 1к4\tЁжик\tДракон'],
    ['side by side', 'd100;Встреча;d100;Встреча\n1-40;Волки, 1к4;96-100;Дракон\n41-95;Ёжик;;'],
    [
      'HTML',
      '<table><tr><th>d100<th>Встреча<tr><td>1-40<td>Волки, 1к4<tr><td>41-95<td><b>Ёжик</b><script>x()</script><tr><td>96-00<td>Дракон</table>',
    ],
    [
      'xlsx',
      workbookOf([
        ['Дорога'],
        [],
        ['d100', 'Встреча'],
        ['1-40', 'Волки, 1к4'],
        ['41-95', 'Ёжик'],
        ['96-00', 'Дракон'],
      ]),
    ],
  ])('%s', (_, contents) => {
    expect(tablesOf(contents)).toEqual(ROAD)
    expect(warningsOf(read(contents))).toEqual([])
  })
})

test.each([
  [
    'Wolves, hungry\n- Bandits\n2 ogres',
    ['Road 1d3: 1-1 Wolves, hungry / 2-2 Bandits / 3-3 2 ogres'],
    ['evenList'],
  ],
  ['Weight;Result\n0,5;Rare\n1,5;Usual', ['Road 1d20: 1-5 Rare / 6-20 Usual'], []],
  ['2,Bad\n3-11,So-so\n12,Good', ['Road 2d6: 2-2 Bad / 3-11 So-so / 12-12 Good'], ['dieGuessed']],
  ['d66,Omen\n11-36,Crow\n41-66,Owl', ['Road 1d6*10+1d6: 11-36 Crow / 41-66 Owl'], []],
  ['d100,Omen\n00,Crow\n01-99,Owl', ['Road 1d100-1: 0-0 Crow / 1-99 Owl'], []],
  [
    'd6,Day,Night\n1-3,Sun,Moon\n"4,5,6",Rain,Fog',
    ['Road: Day 1d6: 1-3 Sun / 4-6 Rain', 'Road: Night 1d6: 1-3 Moon / 4-6 Fog'],
    [],
  ],
  [
    'No,Roll,Omen\n1,1-2,Crow\n2,2-3,Owl\n3,six,Bat\n4,6,Cat',
    ['Road 1d6: 1-2 Crow / 2-3 Owl / 6-6 Cat'],
    ['columnLeftOut', 'rowUnread', 'gap', 'overlap'],
  ],
  [
    'Day;\nd2;What\n1;Sun\n2;Rain\n\nNight;\nd2;What\n1;Moon\n2;Fog',
    ['Day 1d2: 1-1 Sun / 2-2 Rain', 'Night 1d2: 1-1 Moon / 2-2 Fog'],
    [],
  ],
  [
    '| Level | Gold |\n|-|-|\n| 1-4 | few |\n| 5-10 | many |\n\n# Omen\n|d2|Lasts 1d10 days|\n|-|-|\n|1|Crow|x|\n|2|Owl|',
    ['Omen 1d2: 1-1 Crow / 2-2 Owl'],
    ['strayCells', 'notRandom'],
  ],
])('%j', (text, tables, warnings) => {
  expect(tablesOf(text)).toEqual(tables)
  expect(warningsOf(read(text))).toEqual(warnings)
})

test.each(['05.окт', '10-May', 'May-10', '05.10.2026', '2026-05-10', '5/10', '46152'])(
  'a range that became the date %s is refused with its row',
  (text) => {
    expect(refusalTo(`d20;Result\n\n1-4;Crow\n${text};Owl\n11-20;Bat`)).toMatchObject({
      code: 'import.date',
      line: 4,
      text,
    })
  },
)

test('so is a date in a workbook, and a quote left open', () => {
  expect(
    refusalTo(
      workbookOf([
        ['d6', 'Result'],
        [1, 'Crow'],
        [{ day: 46_058 }, 'Owl'],
        [6, 'Bat'],
      ]),
    ),
  ).toMatchObject({ line: 3, text: '05.02.2026' })
  expect(refusalTo('d3,Result\n1,Crow\n2,"Owl\n3,Bat')).toMatchObject({
    code: 'import.openQuote',
    line: 3,
  })
})

test('Foundry tables link by id, by file name or by name, and never in a loop', () => {
  const loot = {
    name: 'Treasure',
    formula: '',
    results: [
      { text: 'Gold', weight: 3, range: [1, 1] },
      { type: 1, text: 'Road', collection: 'RollTable', resultId: 'x', range: [1, 1] },
    ],
  }
  const reading = readSources([
    sourceOf(FOUNDRY, 'a.json'),
    sourceOf(JSON.stringify(loot), 'fvtt-RollTable-loot-AAAAAAAAAAAAAAAA.json'),
  ])
  expect(packed(reading).parcel.tables).toMatchObject([
    {
      die: '1d6',
      rows: [{ text: '[[/r 1d4]] wolves', once: true, used: true }, { nested: 'table 1' }],
    },
    { die: null, rows: [{ weight: 3 }, { text: 'Road', weight: 1, nested: null }] },
  ])
  expect(warningsOf(reading)).toEqual(['linkLoop'])
})

test.each([null, '', ' '])('a Foundry table named %o takes its file’s name', (name) => {
  const table = JSON.stringify({ name, formula: '1d1', results: [{ text: 'Gold', range: [1, 1] }] })
  expect(read(table, 'Loot.json').tables).toMatchObject([{ name: 'Loot' }])
})

test('Obsidian’s tables nest through block ids', () => {
  const page =
    '|dice: 1d2|What|\n|-|-|\n|1|Met: `dice: [[Road#^who]]`|\n|2|Nobody|\n\n- Monk\n- Thief\n\n^who'
  expect(packed(read(page, 'Road.md')).parcel.tables).toMatchObject([
    { rows: [{ text: 'Met:', nested: 'table 1' }, {}] },
    { rows: [{ text: 'Monk' }, { text: 'Thief' }] },
  ])
})

test('CSV keeps text from being run or taken for a date, and reads back', () => {
  const texts = ['=1+1', '@x', '-2 to hit', '1-2', 'Ёж; "да"']
  const csv = makeCsv(
    [['От', 'До', 'Результат'], ...texts.map((text, index) => [index + 1, index + 1, text])],
    'ru',
  )
  expect(csv).toBe(
    `\uFEFFОт;До;Результат\r\n1;1;'=1+1\r\n2;2;'@x\r\n3;3;'-2 to hit\r\n4;4;'1-2\r\n5;5;"Ёж; ""да"""\r\n`,
  )
  expect(read(csv).tables[0].rows.map(({ text }) => text)).toEqual(texts)
})
