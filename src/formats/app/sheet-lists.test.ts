import fs from 'node:fs'
import { expect, test } from 'vitest'
import { read, warningsOf } from '../../../tests/support/files'

const sheet = (name) => read(fs.readFileSync(`tests/sheets/${name}.txt`, 'utf8'))
const partsOf = (name, kind) =>
  sheet(`kaminohikari/${name}`).characters[0].parts.filter((each) => each.kind === kind)
const namesOf = (list) => list.map(({ name }) => name)
const HERO = 'Борг\nУровень 2\nСил 5, Лов 5, Вын 5, Инт 5, Муд 5, Хар 5\nНавыки:\nТопор 5\n'

test('a technique may name its skill before its level', () => {
  const reading = sheet('gekokujo/godrik')
  const abilities = reading.characters[0].skills.map((each) => namesOf(each.abilities))
  expect(abilities).toEqual([['Кара зла'], ['Удар щитом'], [], []])
  expect(warningsOf(reading)).toEqual(['currentLeft'])
})

test('what may be the next skill is marked, unless the list is set apart', () => {
  const warnings = (list) => warningsOf(read(`${HERO}Приёмы:\n${list}\nВещи: топор 1к8`))
  expect(warningsOf(sheet('gekokujo/monk'))).toContain('skillPossible')
  expect(warnings('Рывок 3\nАтлетика 4')).toEqual(['skillPossible'])
  expect(warnings('- Рывок 3\n- Вихрь 4')).toEqual([])
})

test('a word on money may follow the things', () => {
  expect(namesOf(sheet('gekokujo/monk').characters[0].items)).toEqual([
    'чётки',
    'бинты',
    'миска для подаяний',
  ])
  expect(read(`${HERO}Вещи: топор, мел. Денег 30 зм.`).characters[0]).toMatchObject({
    items: [{ name: 'топор' }, { name: 'мел' }],
    purse: 30,
  })
})

test('a count is not shared with the thing that is joined to it', () =>
  expect(read(`${HERO}С собой лук, 40 стрел и плащ.`).characters[0].items).toMatchObject([
    { name: 'лук' },
    { name: 'стрелы', quantity: 40 },
    { name: 'плащ', quantity: 1 },
  ]))

test('a record may give its place after its name', () =>
  expect(
    read(`${HERO}Вещи:\nКольчуга (в рюкзаке) / Средний доспех / ФС 3 / 30 / 4`).characters[0].items,
  ).toMatchObject([{ name: 'Кольчуга', place: 'pack' }]))

test('a measure counts the thing before it, and one that is not known is marked', () => {
  expect(partsOf('hanako', 'counter')).toMatchObject([
    { name: 'Счёты' },
    { name: 'Шёлк', count: 3 },
  ])
  expect(warningsOf(read(`${HERO}Вещи: мёд, 3 крынки`))).toEqual(['entryMeasure'])
  expect(warningsOf(read(`${HERO}Вещи: лук 1к6, 20 стрел, мел, 3 факела`))).toEqual([])
})

test('things may follow `при себе` with no colon', () =>
  expect(partsOf('kage', 'counter')).toContainEqual(
    expect.objectContaining({ name: 'дымовые бомбы', count: 3 }),
  ))

test('a style that calls itself one needs no heading', () =>
  expect(partsOf('mountain', 'style')).toMatchObject([
    { nature: 'earth', level: 2, techniques: [{ name: 'Корни горы' }, { name: 'Обвал' }] },
  ]))

test('capitals part a list of perks, though one is a verb', () =>
  expect(namesOf(partsOf('kitsune', 'perk'))).toEqual(['Оборотень', 'Красавица', 'Боится собак']))
