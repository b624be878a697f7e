import { expect, test } from 'vitest'
import { BESTIARY, ENCODINGS, read, SHEET, warningsOf } from '../../../tests/support/files'

const IRMA = {
  name: 'Ирма',
  note: 'Любит кошек: очень',
  attributes: { strength: 13, dexterity: 11, endurance: 12, intellect: 8, wisdom: 9, charisma: 10 },
  skills: [
    {
      name: 'Огонь',
      level: 7,
      description: 'Школа пламени.',
      features: [
        { name: 'Жар', description: 'Не мёрзнет.', bonuses: [{ stat: 'endurance', value: 1 }] },
      ],
      abilities: [
        { kind: 'spell', name: 'Искра', level: 2, description: 'Поджигает.', uses: null },
        { kind: 'technique', name: 'Вспышка', level: 3, uses: 2 },
      ],
    },
  ],
  items: [
    {
      name: 'Меч',
      type: 'weapon',
      dice: [8, 4],
      bonuses: [{ stat: 'strength', value: 1 }],
      characteristic: 'острый',
      durability: 12,
      mass: 1.5,
      description: 'Отцовский.',
    },
    { name: 'Свиток', type: 'consumable', mass: 'light', quantity: 3 },
  ],
}

test.each([
  ['clean', SHEET],
  ...Object.entries(ENCODINGS).map(([name, encode]) => [name, encode(SHEET)]),
  [
    'BBCode',
    `[quote]${SHEET.replace(/^(Сила:|Огонь.*|Заклинание:)/gm, '[B]$1[/B]').replace('Меч', '[spoiler][tab]Меч')}[/spoiler][/quote]`,
  ],
  ['the forum’s dashes', SHEET.replaceAll('--', '—').replaceAll('–', '-')],
  [
    'any case',
    SHEET.replace(/Сила|Заклинание|Приём|Оружие|ур\./g, (word) =>
      word.toUpperCase().replace('Ё', 'Е'),
    ),
  ],
])('a sheet: %s', (_, contents) => {
  expect(read(contents).characters).toMatchObject([IRMA])
  expect(warningsOf(read(contents))).toEqual(['lineKept', 'levelMissing'])
})

test('an item that cannot be read is shown, and is no part of the one above', () => {
  const [{ items, note }] = read(`${SHEET}Щит / Щит / – / крепкий / 2`).characters
  expect([items.length, note]).toEqual([2, 'Любит кошек: очень\nЩит / Щит / – / крепкий / 2'])
})

test('foes from a spreadsheet; what is not understood goes to their notes', () => {
  expect(read(BESTIARY).foes).toMatchObject([
    {
      name: 'Волк',
      rating: 2,
      notes: { secret: 'Повадки: Стая' },
      block: {
        stats: { maxHp: 1200, evasion: 12 },
        moves: [
          { name: 'Укус', attack: { modifier: 5 }, dice: '1d6+2' },
          { name: 'Лапа', dice: '1d4' },
        ],
      },
    },
    { name: 'Тень', notes: { secret: 'оз: много' } },
  ])
  expect(warningsOf(read(BESTIARY))).toEqual(['cellKept'])
})

test.each(['1 200', '"1,200"', '1.200', '1.2E+03', '１２００'])(
  '%s hit points, in a fence and above a total',
  (hp) => {
    expect(read(`\`\`\`csv\nName,HP\nWolf,${hp}\nTotal,1200\n\`\`\``).foes).toMatchObject([
      { block: { stats: { maxHp: 1200 } } },
    ])
  },
)

test('items from a spreadsheet', () => {
  expect(
    read('Name;Type;Damage;Mass;Qty\nAxe;weapon;1d8;2,5;2\nChalk;;;light;').items,
  ).toMatchObject([
    { name: 'Axe', type: 'weapon', dice: [8], mass: 2.5, quantity: 2 },
    { name: 'Chalk', mass: 'light', quantity: 1 },
  ])
})
