import { readSources } from '@formats/app/read'
import { nodesIn } from '@formats/document/tree'
import { loadSources } from '@main/app/transfer/files'
import path from 'node:path'
import { expect, test } from 'vitest'
import { briefOf, packed, warningsOf } from '../../support/files'

const read = (name, readAs) =>
  readSources(loadSources([path.join(import.meta.dirname, '../../imports', name)]), readAs)

test.each([
  ['tabs-d100.csv', ['tabs-d100 1d100: 1-40 Волки, 2к4 / 41-95 Ёжик / 96-100 Демон'], []],
  ['worded-ranges-ru.txt', ['worded-ranges-ru 1d6: 1-3 Волки / 4-5 Обоз / 6-6 Туман'], []],
  [
    'worded-ranges.txt',
    [
      'Ford finds 1d100: 1-50 Wet boots / 51-90 A lost oar / 91-99 A drowned purse / 100-100 A crown',
    ],
    [],
  ],
  [
    'range-on-its-own-line.txt',
    ['Marsh by night 1d20: 1-10 2d4 leeches / 11-19 A lantern with no bearer / 20-20 The eel king'],
    [],
  ],
  [
    'bold-numbers.md',
    [
      'bold-numbers 1d4: 1-1 A cart with one wheel. / 2-2 Two monks in a quarrel. / 3-3 A dog with a letter. / 4-4 Smoke over the ridge.',
      'In town 1d2: 1-1 A bell rings at the wrong hour. / 2-2 The well is locked.',
    ],
    ['numbersAsRolls', 'numbersAsRolls'],
  ],
  [
    'lists-under-headings.md',
    [
      'What they are doing 1d4: 1-1 Sleeping / 2-2 Eating / 3-3 Hunting / 4-4 Lost',
      'Landmarks 1d2: 1-1 Cairn / 2-2 Gallows',
    ],
    ['numbersAsRolls'],
  ],
  [
    'row-details.csv',
    [
      'row-details (Number, Notes) 1d6: 1-3 Mud hound (2d4, Hungry) / 4-5 Ash moth (3d6, ) / 6-6 Toll troll (1d2, Asleep)',
    ],
    [],
  ],
  [
    'row-details-percent.csv',
    ['row-details-percent (Damage) 1d100: 1-60 Snag (1d6) / 61-100 Whirl (2d6)'],
    [],
  ],
  [
    'ten-as-zero.md',
    [
      'ten-as-zero 1d10: 1-1 Fog / 2-2 Rain / 3-3 Hail / 4-4 Wind / 5-5 Calm / 6-6 Frost / 7-7 Thaw / 8-8 Heat / 9-9 Dust / 10-10 Storm',
    ],
    [],
  ],
  [
    'two-dice.md',
    ['two-dice 1d2*10+1d2: 11-11 Cooper / 12-12 Drover / 21-21 Fowler / 22-22 Glazier'],
    [],
  ],
  ['halves.md', ['Boats 1d4: 1-1 Punt / 2-2 Coracle / 3-3 Barge / 4-4 Raft'], []],
  [
    'hex-describe.txt',
    [
      'ford 1d4: 1-3 shallow water and [beast] / 4-4 a broken ferry',
      'beast 1d3: 1-1 1d4 otters / 2-3 a heron',
    ],
    [],
  ],
  ['foundry-split', ['Ford 1d4: 1-3 Otters / 4-4 A heron'], []],
  ['open-top.md', ['Night watch 1d6: 1-1 Ambush / 2-3 Tracks / 4-6 Quiet'], ['dieGuessed']],
  ['weights-dash.csv', ['weights-dash 1d65: 1-30 Wolves / 31-45 Bandits / 46-65 Old shrine'], []],
])('%s holds its tables and nothing else', (name, tables, warnings) => {
  const reading = read(name)
  expect(reading.tables.map(briefOf)).toEqual(tables)
  expect([...reading.maps, ...reading.notes]).toEqual([])
  expect(warningsOf(reading)).toEqual(warnings)
})

test('links stay in their sentence, and each table is named by its header', () => {
  const { tables } = packed(read('two-links.md')).parcel
  expect(tables.map(({ name }) => name)).toEqual(['Sight', 'Colour', 'Beast'])
  expect(tables[0].rows[0]).toMatchObject({
    text: 'a [Colour] [Beast] by the ford',
    links: [
      { name: 'Colour', key: 'table 1' },
      { name: 'Beast', key: 'table 2' },
    ],
    nested: null,
  })
})

test.each([
  ['bestiary-no-hp.csv', ['Mud hound', 'Ash moth', 'Toll troll'], ['cellKept']],
  ['headerless.csv', ['mud hound', 'ash moth', 'toll troll'], ['takenForFoes']],
])('%s holds three foes', (name, names, warnings) => {
  const reading = read(name)
  expect(reading.foes.map((foe) => foe.name)).toEqual(names)
  expect(reading.tables).toEqual([])
  expect(warningsOf(reading)).toEqual(warnings)
})

test.each([undefined, 'foes'])('stat blocks read as %s are foes', (readAs) => {
  expect(read('bestiary.md', readAs).foes).toMatchObject([
    {
      name: 'MUD HOUND',
      block: {
        level: 2,
        stats: { maxHp: 9, evasion: 12 },
        moves: [{ name: 'bite', dice: '1d6', attack: { modifier: 2 } }],
      },
    },
    { name: 'ASH MOTH', block: { stats: { maxHp: 3 } } },
  ])
})

test.each([
  ['vault', ['Ford', 'Old Marta'], ['vault/LICENSE', 'vault/board.xml', 'vault/tidy.py']],
  ['swords', ['Ford', 'Smith'], []],
  ['tracker', ['Ford', 'Plan'], []],
  ['nbsp', ['Ford', 'Old Marta'], []],
])('the folder %s is two notes, and names the files that it skips', (name, titles, skipped) => {
  const { notes, tables, warnings } = read(name)
  expect(notes.map(({ title }) => title.replace(/\s/, ' '))).toEqual(titles)
  expect(tables).toEqual([])
  expect(warnings.map(({ failure }) => failure.params.file)).toEqual(skipped)
})

test('a link with a no-break space leads to its note', () => {
  const [ford, marta] = read('nbsp').notes
  expect(nodesIn(ford.body).find(({ type }) => type === 'reference').attrs.id).toBe(marta.key)
})

test.each([
  ['log-comment.md', ['We crossed the ford.'], ['We burned the mill.']],
  [
    'log-folder',
    ['Dates: 3 to 4 Thaw', 'We crossed the ford.'],
    ['Dates: 5 to 6 Thaw', 'We burned the mill.'],
  ],
])('%s is two sessions', (name, first, second) => {
  expect(read(name, 'log').sessions).toMatchObject([
    { name: 'Session 1', entries: first },
    { name: 'Session 2', entries: second },
  ])
})

test('a key in Markdown is its places', () => {
  const { places, notes } = read('hex-key.md')
  expect(places).toMatchObject([
    { hex: '0101', name: 'Swamp', text: '- Terrain: swamp\n- A sunken bell.' },
    { hex: '0102', name: 'Hills' },
  ])
  expect(notes).toEqual([])
})
