import fs from 'node:fs'
import { expect, test } from 'vitest'
import { read, warningsOf } from '../../../tests/support/files'

const textOf = (name) => fs.readFileSync(`tests/sheets/${name}.txt`, 'utf8')
const hero = (name) => read(textOf(name)).characters[0]
const named = (list, name) => list.find((each) => each.name === name)

const SMITH = `Торгрим
Сила 10, Ловкость 3, Выносливость 10, Интеллект 5, Мудрость 5, Обаяние 2
Всего опыта 280, свободно 6
Инвентарь
Полные латы/тяж. доспех/5 ФС/20/5 (надеты)`

test('free experience is a part of a total', () =>
  expect(read(SMITH).characters[0]).toMatchObject({ spentXp: 274, freeXp: 6 }))

test.each([
  ['тяж. доспех', 'heavyArmour'],
  ['ср. доспех', 'mediumArmour'],
  ['стальной доспех', 'heavyArmour'],
  ['лёгкий доспех', 'lightArmour'],
])('plate that is called %s is %s', (words, type) => {
  const { items } = read(SMITH.replace('тяж. доспех', words)).characters[0]
  expect(named(items, 'Полные латы').type).toBe(type)
})

test('a bag that is set out as a title is a heading, and one that may be is marked', () => {
  const text = textOf('gekokujo/liana')
  expect(named(read(text).characters[0].items, 'РЮКЗАК')).toBeUndefined()
  expect(warningsOf(read(text))).not.toContain('kindGuessed')
  expect(warningsOf(read(text.replace('=== РЮКЗАК ===', 'Рюкзак')))).toContain('kindGuessed')
})

test('money with a remark goes into the purse, and the remark into the note', () =>
  expect(hero('gekokujo/finn')).toMatchObject({
    purse: 87,
    note: expect.stringContaining('ещё 20 должен Гррок'),
  }))

test('a familiar among the things does not end them, and a dated amendment is told', () => {
  const reading = read(textOf('gekokujo/kassandra'))
  expect(reading.characters[0].purse).toBe(30)
  expect(warningsOf(reading).slice(-2)).toEqual(['lineKept', 'lineKept'])
})

test('other bullets past an empty line are not silently techniques', () =>
  expect(warningsOf(read(textOf('kaminohikari/fox')))).toEqual([
    'kindGuessed',
    'kindGuessed',
    'notAttuned',
  ]))

test('a skill may be called broad after its level', () =>
  expect(named(hero('kaminohikari/jiro').parts, 'выживание')).toMatchObject({
    level: 2,
    broad: true,
  }))

test('a style may tell its techniques in a sentence', () =>
  expect(named(hero('kaminohikari/sakura').parts, 'Школа Тени на Воде')).toMatchObject({
    level: 2,
    nature: 'water',
    techniques: [{ name: 'Шаг по ряби' }, { name: 'Подмена' }],
  }))

test('a stock of ofuda is no style', () =>
  expect(named(hero('kaminohikari/seimei').parts, 'Огненная печать')).toMatchObject({
    kind: 'ofuda',
    count: 3,
  }))
