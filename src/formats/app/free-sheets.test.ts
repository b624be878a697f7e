import fc from 'fast-check'
import fs from 'node:fs'
import { expect, test } from 'vitest'
import { sheet as sheetSchema } from '@api/app/sheets'
import { read, warningsOf } from '../../../tests/support/files'
import { gekokujoFormats } from '../gekokujo'
import { kaminohikariFormats } from '../kaminohikari'
import { followLines, readSheet } from '../sheet/source'
import { readSources } from './read'

const textOf = (name) => fs.readFileSync(`tests/sheets/${name}.txt`, 'utf8')
const list = (things, tell) => things.map(tell).join(', ')

const skillIn = ({ name, level, features, abilities }) =>
  [
    `${name} ${level}`,
    ...features.map((each) => `*${each.name}`),
    ...abilities.map((each) => `${each.kind[0]}:${each.name} ${each.level}`),
  ].join(' ')
const itemIn = ({ name, quantity, place }) =>
  `${place === 'worn' ? '+' : ''}${name}${quantity > 1 ? ` ×${quantity}` : ''}`
const purseIn = (purse) => (purse ? `; purse ${purse}` : '')
const heroIn = ({ name, spentXp, attributes, skills, items, purse }) => [
  `${name} ${spentXp}: ${Object.values(attributes).join(' ')}`,
  list(skills, skillIn),
  list(items, itemIn) + purseIn(purse),
]
const partIn = ({ kind, name, level, nature, broad, die, dice, count, techniques = [] }) =>
  [
    kind,
    name,
    level,
    broad && 'broad',
    nature,
    die && `d${die}`,
    dice,
    count,
    ...techniques.map((each) => `*${each.name}`),
  ]
    .filter(Boolean)
    .join(' ')

test.each([
  [
    'irma',
    'Ирма Вейл 500: 8 12 10 18 16 11',
    'Арканная магия 9 *Быстрое чтение s:Огненный шар 7 s:Щит 2, Знание планов 6, Верховая езда 2',
    '+Посох, +Мантия ученицы, +Амулет здоровья, Зелье лечения ×2, Рационы ×5; purse 340',
    ['lineAttached'],
  ],
  [
    'talen',
    'Тален 430: 14 18 12 10 13 8',
    'Лук 11, Скрытность 8, Выживание 6, Короткие клинки 4',
    '+длинный лук, +кинжал, +кожаный доспех, стрелы ×20, верёвка 15 м, рационы ×3; purse 25',
    ['currentLeft', 'diceMissing'],
  ],
  [
    'borg',
    'Борг Каменный Лоб 600: 20 9 18 8 12 7',
    'Двуручные топоры 12 *Рассекающий t:Вихрь 5 t:Сокрушение 3, Кузнечное дело 7, Запугивание 3',
    '+Секира предков, +Полные латы, +Кольцо защиты, Точильный камень, Эль ×3; purse 1200',
    [],
  ],
  [
    'miro',
    'Miro Ashdown 300: 10 17 12 14 11 15',
    'Stealth 9, Lockpicking 7, Daggers 6, Fast talk 5',
    "+daggers ×2, +Leather armor, Thieves' tools, Healing potion ×3, Rations ×4; purse 57",
    [],
  ],
  [
    'sestra',
    'Сестра Агата 520: 12 8 14 10 20 15',
    'Божественная магия Иомедай 10 s:Лечение ран 6 s:Благословение 3 s:Кара 4, Булавы 5, Медицина 4',
    '+кольчуга, +святой символ, +плащ, +булава, +щит, бинты ×10, свиток воскрешения, запасная кольчуга, Серебряные монеты ×5; purse 12',
    ['scoreGuessed'],
  ],
  [
    'kesh',
    'кеш 200: 11 16 10 13 9 14',
    'метание ножей 7, акробатика 5, обман 4',
    '+ножи метательные ×6, +стёганка, фляга, паёк ×2',
    ['lineKept', 'diceMissing'],
  ],
  [
    'valdis',
    'Вальдис Серый 700: 16 14 15 10 10 12',
    'Меч и щит 13 t:Стойка стены 4 t:Удар щитом 6, Тактика 6, Знание (религия) 3',
    '+Длинный меч +1, +Нагрудник, Зелье силы ×2, Факел ×3; purse 150',
    ['abilityKind', 'abilityKind'],
  ],
  [
    'radomir',
    'Радомир Вереск 600: 18 10 16 8 12 15',
    'Длинный меч 12 *Крепкая хватка t:Карающий удар 6, Верховая езда 4, Религия 5',
    '+Длинный меч, +Кираса крестоносца, Зелье лечения ×3, Рационы ×7; purse 120',
    [],
  ],
  [
    'liel',
    'Лиэль 500: 6 12 9 19 20 10',
    'арканная магия 11 s:волшебная стрела 2 s:огненный шар 8 s:щит 1, боевая магия 7, знание планов 5, зачарование 3',
    '+посох, книга заклинаний, свиток полета ×2, зелье маны ×3, +плащ; purse 45',
    ['diceMissing'],
  ],
  [
    'agnessa',
    'Сестра Агнесса 700: 10 9 13 12 30 16',
    'Сакральная магия 13 s:Лечение ран 5 s:Благословение 2 s:Огненный столп 10, Медицина 8, Скимитар 6, Дипломатия 7',
    '+Скимитар, +Амулет рассвета, Бинты ×10, Святая вода ×2; purse 1250',
    [],
  ],
  [
    'zefir',
    'Зефир ибн Салим 812: 9 13 11 17 24 12',
    'Оккультная магия 15 *Двойник s:Сон 3 s:Зеркальный шаг 7, Внимание 5, Торговля 4',
    '+Кольцо мудрости, +Шёлковый халат, Свиток огненного шара ×2, Кальян, Рацион ×6; purse 2000',
    ['scoreGuessed', 'linePartlyRead', 'currentLeft', 'lineAttached', 'lineAttached'],
  ],
  [
    'ivar',
    'Ивар Одноглазый 400: 14 16 12 10 8 11',
    'Арбалет 10 t:Прицельный выстрел 4, Алхимия 7, Знание (демоны) 3',
    '+Тяжёлый арбалет, Болты ×20, Бомба ×3; purse 15',
    [],
  ],
])('the hero %s', (name, head, skills, items, warnings) => {
  const reading = read(textOf(`gekokujo/${name}`))
  expect(reading.characters.map(heroIn)).toEqual([[head, skills, items]])
  expect(warningsOf(reading)).toEqual(warnings)
})

test.each([
  [
    'aiko',
    'Мацуда Айко',
    '3 2 3 4 2 1 2 2 2 3',
    'skill Владение катаной 3, skill Этикет 2, skill Атлетика 2 broad, style Школа Алого Журавля 2 fire *Удар крыла *Танец искр, perk Красота, perk Чуткий сон, perk Вспыльчивость, weapon Катана d10, armour Лёгкий доспех 1, counter Рисовые колобки 4; purse 12',
    ['elementGuessed'],
  ],
  [
    'goro',
    'Горо',
    '2 4 1 2 3 4 3 4 2 2',
    'skill Посох 4, skill Медитация 3, skill Травничество 1, style Кулак Горы 3 earth *Каменная кожа *Обвал *Корни, perk Крепкий желудок, perk Обет бедности, weapon посох d6, counter чётки 1, counter миска для подаяний 1',
    ['damageGuessed'],
  ],
  [
    'ren',
    'Ren of the Reeds',
    '2 2 4 2 3 1 3 2 4 3',
    'skill Calligraphy 4, skill Ofuda 3, skill Lore 2 broad, skill Knife 1, style Way of the Mist 2 water *Veil *Drowning breath, perk Spirit sight, perk Frail, weapon tanto d4, counter brush and ink 1, counter sheets of paper 10, artifact Mirror of the Moon; purse 3',
    ['elementGuessed', 'notAttuned'],
  ],
  [
    'sato',
    'Сато Кэндзи',
    '1 3 2 3 2 2 2 3 3 4',
    'skill Стрельба из лука 4, skill Выслеживание 3, skill Скрытность 2, weapon Юми d8, counter Стрелы 24',
    ['elementGuessed'],
  ],
  [
    'yuki',
    'Юки',
    '3 2 2 1 3',
    'skill танец 3, skill веер 2, skill обман 2, weapon боевой веер d6, counter кимоно 1, counter онигири 2',
    ['lineKept', 'damageGuessed'],
  ],
  [
    'jubei',
    'Дзюбэй',
    '3 2 4 2 5 2 5 3 3 2',
    'skill Медитация 4, skill Бо 3, skill Медицина 2, style Стиль Великого Предела 1 greatLimit, weapon Посох бо d6, artifact Чётки, counter Чай 3',
    ['damageGuessed', 'notAttuned'],
  ],
  [
    'shin',
    'Хаттори Син',
    '1 2 2 4 2 2 2 3 3 5',
    'skill скрытность 4, skill сюрикены 3, skill яды 2, skill лазание 2, perk ночное зрение, perk разыскивается, weapon сюрикен d6, weapon кусаригама d6, counter дымовые бомбы 3',
    ['damageGuessed', 'damageGuessed', 'wordsLoose'],
  ],
  [
    'haruka',
    'Ода Харука',
    '2 3 2 3 2',
    'style Стиль Пылающего Тигра 2 fire *Коготь тигра *Рык, skill Нагината 3, skill Тактика 2 broad, weapon Нагината d8, counter Коку 4',
    ['currentLeft', 'itemGuessed'],
  ],
  [
    'momo',
    'Момо',
    '4 4 2 3 2 1 1 2 3 3',
    'skill готовка 2, skill воровать еду 2, counter волшебный листик 1, counter онигири 5, counter зонтик 1',
    ['lineKept', 'lineKept'],
  ],
])('the character %s', (file, ...wanted) => {
  const reading = read(textOf(`kaminohikari/${file}`))
  const [{ name, characteristics, elements, parts, purse }] = reading.characters
  const scores = Object.values(characteristics ?? elements).join(' ')
  expect([name, scores, list(parts, partIn) + purseIn(purse), warningsOf(reading)]).toEqual(wanted)
})

const SCORES = 'Ирма\nСила 8, Ловкость 12, Выносливость 10, Интеллект 18, Мудрость 16, Харизма 11\n'
const HEAD = `${SCORES}Уровень 1\n\n`
const hero = (text, said?) => readSheet(SCORES + text, gekokujoFormats, said).sheet

test.each([
  '| Сил | Лов | Вын |\n|-|-|-|\n| 16 (+3) | 12 | 14 |',
  'Сила\n16\nЛовкость\n12\nТелосложение\n14',
  'Сил/Лов/Вын: 16/12/14',
  'Сила 16, ловкось 12, вынословость 14',
  '16 STR\n12 DEX\n14 CON',
  'Характеристики: сила=16; ловкость=12; выносливость=14',
  '1. Сила (СИЛ) … 16 (РУ 1к16, ГР 32)\n2. Ловкость [12]\n3. Выносливость-14',
])('attributes as %j', (text) =>
  expect(read(text).characters[0].attributes).toEqual({
    strength: 16,
    dexterity: 12,
    endurance: 14,
  }),
)

test.each([
  '1 Strength\n2 Dexterity\n3 Constitution',
  'Name,STR,DEX,CON\nWolf,12,15,12',
  'd6,Element\n1,Fire\n2,Water\n3,Earth',
])('%j is no sheet', (text) => expect(read(text).characters).toEqual([]))

test.each([
  ['Уровень: 5', { spentXp: 500, level: 5 }],
  ['Уровень 5, опыт 537', { spentXp: 537 }],
  ['Уровень 5\nОпыт: 35', { spentXp: 500, freeXp: 35 }],
  ['Опыт 415 / 15 свободно', { spentXp: 415, freeXp: 15 }],
  ['Опыт: 40/560', { spentXp: 520, freeXp: 40 }],
  ['Опыт: 812 (потрачено 790)', { spentXp: 790, freeXp: 22 }],
])('experience as %j', (text, figures) => expect(hero(text)).toMatchObject(figures))

test.each([
  'Мне 27',
  'Возраст: 27',
  'Служил в страже 10',
  'Родилась в 468',
  'Действует 3 раунда',
  'Served under the queen 3',
  'Has been to level 3',
  'Осталось очков: 4',
])('“%s” is no skill, and is kept', (line) => {
  const { skills, note } = hero(`Навыки\n\n${line}`)
  expect([skills, note]).toEqual([[], line])
})

test.each([
  [
    'Пиромантия (10 ур.)\n---\nКровь – сопротивление огню 5.\n---\nЗаклинание: Стена (8 ур.)',
    'Пиромантия 10 *Кровь s:Стена 8',
    [],
  ],
  [
    'Навыки\n-Меч-10\n-Атлетика-4\nПриёмы:\n-Рывок-2',
    'Меч 10 t:Рывок 2, Атлетика 4',
    ['ownerGuessed'],
  ],
  [
    'Навыки\nНекромантия: 14\nИстория: 3\nУклонение 2\n\nЗаклинания\n1 ур.: Холод, Страх',
    'Некромантия 14 s:Холод 1 s:Страх 1, История 3, Уклонение 2',
    [],
  ],
  [
    'Навыки\nЦелительство 6 ур. (лечение 3, снятие яда 2)',
    'Целительство 6 s:лечение 3 s:снятие яда 2',
    [],
  ],
  ['Внимание (5 ур.)\n\nУклонение (3 ур.)\n\nИнициатива 12', 'Внимание 5, Уклонение 3', []],
  ['Молот 10 Щит 6', 'Молот 10, Щит 6', []],
  ['Молот 10', 'Молот 10', ['skillGuessed']],
])('skills as %j', (text, skills, warnings) => {
  const reading = read(HEAD + text)
  expect([list(reading.characters[0].skills, skillIn), warningsOf(reading)]).toEqual([
    skills,
    warnings,
  ])
})

test('a technique’s uses are taken from its description', () =>
  expect(read(textOf('gekokujo/radomir')).characters[0].skills[0].abilities).toMatchObject([
    { uses: 3 },
  ]))

test.each([
  ['3 (в рюкзаке)', { mass: 3, place: 'pack' }],
  ['Л — 2 шт.', { mass: 'light', quantity: 2 }],
  ['без массы', { mass: 'none', quantity: 1 }],
])('an item’s form may end in %j', (end, item) =>
  expect(hero(`Нож / Оружие / 1к4 / 5 / ${end}`).items).toMatchObject([item]),
)

test('a count may follow the dice, or say how many are left', () =>
  expect(list(hero('Вещи\nЗелье 2к8 - 3 шт\nСтрелы 18/20').items, itemIn)).toBe(
    'Зелье ×3, Стрелы ×18',
  ))

test('what is crossed out is not on the sheet', () => {
  const reading = read(
    `${HEAD}Навыки\nЛук [s]5[/s] 6\nВещи\n[strike]Свиток[/strike]\n~~Зелье~~ выпито\nМел`,
  )
  expect(heroIn(reading.characters[0]).slice(1)).toEqual(['Лук 6', 'Мел'])
  expect(warningsOf(reading)).toEqual(['lineStruck', 'lineStruck'])
})

test('a figure’s name within a character’s list neither ends the list nor is lost', () => {
  const text =
    'Мию\nОгонь 2, Вода 3, Дерево 2, Металл 1, Земля 2\nНавыки\nЗащита 2\nВещи\nКатана Земля х d8\nБинты 3\nСтрелы 20'
  const [{ parts, bandages }] = read(text).characters
  expect([list(parts, partIn), bandages]).toEqual([
    'skill Защита 2, weapon Катана d8, counter Стрелы 20',
    3,
  ])
})

test('a count or money is never the description of the thing above', () => {
  const { items, purse } = hero('Зелье / Расходник / – / 1 / Л\nРационы х5\nДеньги: 340 зм')
  expect(items.map(({ name, description }) => [name, description])).toEqual([
    ['Зелье', undefined],
    ['Рационы', undefined],
  ])
  expect(purse).toBe(340)
})

test.each([
  ['2к зм', 2000],
  ['Деньги: 1,5к', 1500],
  ['Золото — 3 тыс.', 3000],
  ['Вещи: мел, 2k gp', 2000],
  ['Деньги: 2к6 зм', undefined],
])('thousands as %j', (text, purse) => expect(hero(text).purse).toBe(purse))

test.each([
  ['Долг 50 зм', '', undefined],
  ['Вещи\nМел\nДолжна кузнецу 2к зм', 'Мел', undefined],
  ['Вещи: плащ (синий), 50 зм долга', '+плащ', undefined],
  ['Деньги: 340 зм, долг 50', '', 340],
  ['Деньги: 340 зм (долг 50 зм)', '', 340],
  ['Debt: 50 gp', '', undefined],
])('the debt in %j is noted and told', (text, items, purse) => {
  const reading = read(HEAD + text)
  const [sheet] = reading.characters
  expect([list(sheet.items, itemIn), sheet.purse, sheet.note, warningsOf(reading)]).toEqual([
    items,
    purse,
    text.split('\n').at(-1),
    ['debtNoted'],
  ])
})

test('a bill of debt is a thing, and a debt among perks is a perk', () => {
  expect(hero('Вещи\nДолговая расписка (50 зм)').items).toHaveLength(1)
  const text = 'Мию\nОгонь 2, Вода 3, Дерево 2, Металл 1, Земля 2\nНедостатки\nДолг — 50 рё клану'
  expect(list(read(text).characters[0].parts, partIn)).toBe('perk Долг')
})

test.each([
  ['', ['levelMissing']],
  ['Свободный опыт: 20', ['levelMissing']],
  ['Уровень 0', []],
  ['Опыт: 0', []],
])('a level that is not given is told: %j', (text, warnings) =>
  expect(warningsOf(read(SCORES + text))).toEqual(warnings),
)

test.each([
  ['Вещи: кольчуга, латы, наручи, амулет, медальон', '+кольчуга, латы, наручи, +амулет, медальон'],
  [
    'Вещи: латы, кольчуга (надета), набор для чистки плаща',
    'латы, +кольчуга, набор для чистки плаща',
  ],
  ['Экипировка: плащ\nИнвентарь\nкольцо', '+плащ, кольцо'],
  ['Экипировка\nплащ\nИнвентарь\nкольцо', '+плащ, кольцо'],
])('what is put on of %j', (text, items) => expect(list(hero(text).items, itemIn)).toBe(items))

test('a party’s sheets in one text are a hero each, and a companion is none', () => {
  const text = [
    textOf('gekokujo/irma'),
    textOf('gekokujo/kesh').replace('кеш', 'Кеш'),
    'Питомец:\nКот\nСила 2, Ловкость 15, Выносливость 3',
  ]
  const { characters } = read(text.join('\n'))
  expect(characters.map(({ name, skills }) => [name, skills.length])).toEqual([
    ['Ирма Вейл', 3],
    ['Кеш', 3],
  ])
  expect(characters[1].note).toContain('Сила 2')
})

test('loot in the rule text’s form is a list of items', () =>
  expect(
    read('Меч зари / Оружие / 1к8+2 / 15 / 2\nСветится.\nЗелье / Расходник / – / 1 / Л / х3').items,
  ).toMatchObject([
    { name: 'Меч зари', dice: [8], durability: 15, description: 'Светится.' },
    { name: 'Зелье', quantity: 3 },
  ]))

test('what the GM says of a line prevails, and follows the line', () => {
  const [text, said] = ['Навыки\nЛук 11\nДвойной выстрел 4\nПлащ', { 4: 'technique', 5: 'worn' }]
  expect(heroIn(hero(text, said)).slice(1)).toEqual(['Лук 11 t:Двойной выстрел 4', '+Плащ'])
  expect(followLines(said, SCORES + text, `${SCORES}Уровень 2\n${text}`)).toEqual({
    5: 'technique',
    6: 'worn',
  })
})

test.each([
  ['gekokujo', gekokujoFormats],
  ['kaminohikari', kaminohikariFormats],
])(
  '%s: any lines, whatever is said of them, make a valid sheet that accounts for each',
  (game, formats) => {
    const lines = fs
      .readdirSync(`tests/sheets/${game}`)
      .flatMap((file) => textOf(`${game}/${file.slice(0, -4)}`).split('\n'))
    const { kinds } = readSheet('', formats).source
    const line = fc.tuple(
      fc.constantFrom(...lines),
      fc.option(fc.constantFrom(...kinds), { freq: 2 }),
    )
    fc.assert(
      fc.property(fc.array(line, { maxLength: 25, size: 'max' }), (chosen) => {
        const said = Object.fromEntries(
          chosen.flatMap(([, kind], at) => (kind ? [[at, kind]] : [])),
        )
        const { sheet, source } = readSheet(chosen.map(([text]) => text).join('\n'), formats, said)
        expect(sheetSchema.safeParse({ ...sheet, name: 'Any' }).error?.issues).toBeUndefined()
        const worded = chosen.flatMap(([text], at) => (/[\p{L}\d]/u.test(text) ? [at] : []))
        expect(source.lines.map(({ at }) => at)).toEqual(expect.arrayContaining(worded))
        for (const { kind, doubts } of source.lines)
          if (kind === 'unread') expect(doubts).not.toEqual([])
      }),
      { seed: 1, numRuns: 200 },
    )
  },
)

test('a sheet with few scores of its own game is read for the campaign that takes it', () => {
  const gameOf = (text, system, readAs?) =>
    readSources([{ path: 'a.txt', bytes: Buffer.from(text) }], readAs, { system }).characters[0]
      .game
  const common = 'Имя: Рэн\nСила 3\nВыносливость 3\nЛовкость 4\nИнтеллект 2\nХаризма 2\n'
  expect(gameOf(`${common}Рефлексы 3`, 'kaminohikari')).toBe('kaminohikari')
  expect(gameOf(`${common}Рефлексы 3`, 'gekokujo')).toBe('gekokujo')
  expect(gameOf(common, 'kaminohikari')).toBe('gekokujo')
  expect(gameOf(common, 'kaminohikari', 'hero')).toBe('kaminohikari')
})
