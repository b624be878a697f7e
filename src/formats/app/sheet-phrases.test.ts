import fs from 'node:fs'
import { expect, test } from 'vitest'
import { read, warningsOf } from '../../../tests/support/files'
import { readSources } from './read'

const sheet = (name) => read(fs.readFileSync(`tests/sheets/${name}.txt`, 'utf8'))
const HERO = 'Борг\nУровень 2\nСил 5, Лов 5, Вын 5, Инт 5, Муд 5, Хар 5\nНавыки: топор 5\n'
const CHARACTER = 'Рэн\nО3 В3 Д2 М2 З2\nНавыки: бег 2\n'

test('a jacket that protects is worn, and a count may be a word', () => {
  const reading = sheet('gekokujo/liska')
  expect(reading.characters[0].items.slice(0, 2)).toMatchObject([
    { name: 'Кожаная куртка', type: 'lightArmour', place: 'worn' },
    { name: 'кинжалы', quantity: 2, dice: [4] },
  ])
  expect(warningsOf(reading)).toEqual([])
})

test('things may be told in a sentence', () =>
  expect(sheet('gekokujo/grokh').characters[0].items).toMatchObject([
    { name: 'двуручный топор', dice: [6, 6] },
    { name: 'шкура медведя' },
  ]))

test('a calling with its level, right above the scores, is no skill', () =>
  expect(sheet('gekokujo/tobble').characters[0]).toMatchObject({
    level: 2,
    skills: [{ name: 'Alchemy' }, { name: 'Crossbow' }],
  }))

test('a greeting is no name, and spells may be labelled in their skill’s brackets', () => {
  const [{ name, level, skills }] = sheet('gekokujo/julien').characters
  expect([name, level]).toEqual(['Жюльен', 3])
  expect(skills[0].abilities).toMatchObject([
    { kind: 'spell', name: 'очарование', level: 4 },
    { kind: 'spell', name: 'сон', level: 3 },
  ])
})

test('elements in a sentence are read and marked', () => {
  const reading = sheet('kaminohikari/sumo')
  expect(reading.characters[0]).toMatchObject({
    name: 'Горо',
    elements: { earth: 4, wood: 4, metal: 3, water: 2, fire: 1 },
  })
  expect(warningsOf(reading)).toContain('linePartlyRead')
})

test('elements may be counted, and what a character lacks is passed over', () => {
  const reading = sheet('kaminohikari/sora')
  expect(reading.characters[0]).toMatchObject({
    name: 'Сора',
    elements: { fire: 3, water: 4, wood: 3, metal: 1, earth: 1 },
  })
  expect(warningsOf(reading)).toEqual(['notAttuned'])
})

test('a style’s element and level may follow commas', () =>
  expect(sheet('kaminohikari/tora').characters[0].parts[2]).toMatchObject({
    name: 'Каменный Страж',
    nature: 'earth',
    level: 3,
  }))

test('wounds beneath the perks are no perk', () => {
  const reading = sheet('kaminohikari/mitsu')
  const perks = reading.characters[0].parts.filter(({ kind }) => kind === 'perk')
  expect(perks.map(({ name }) => name)).toEqual(['Связи в столице', 'Хромота'])
  expect(warningsOf(reading)).toEqual(['currentLeft'])
})

test('a sheet whose elements cannot be read takes the campaign’s game', () => {
  const text = 'Нами\nОна вся из Воды, с искрой Огня.\nНавыки: плавание 3, пение 2\nВещи: сеть'
  const sources = [{ path: 'a.txt', bytes: Buffer.from(text) }]
  const reading = readSources(sources, undefined, { system: 'kaminohikari' })
  expect(reading.characters[0].game).toBe('kaminohikari')
  expect(warningsOf(reading)).toContain('notOnSheet')
})

test.each([
  [`${HERO}Вещи: монетка (+1 УК)`, 'numberLoose'],
  [`${HERO}Вещи: кольчуга, латы`, 'notPutOn'],
  [`Ребята, вот ${HERO}`, 'nameOdd'],
  [`${CHARACTER}Перки\n- Красота\nРодом из Эдо`, 'kindGuessed'],
  [`${CHARACTER}Перки\nКрасота\nЧесть: 4`, 'kindGuessed'],
  [`${CHARACTER}Перки\nКрасота\nСостояние: уставший`, 'currentLeft'],
])('what cannot be known is told: %#', (text, code) =>
  expect(warningsOf(read(text))).toContain(code),
)
