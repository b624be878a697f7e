import fs from 'node:fs'
import { expect, test } from 'vitest'
import { read, warningsOf } from '../../../tests/support/files'

const sheet = (name) => read(fs.readFileSync(`tests/sheets/${name}.txt`, 'utf8'))
const skillsOf = ({ characters: [{ parts }] }) =>
  parts
    .filter(({ kind }) => kind === 'skill')
    .map(({ name, level, broad }) => `${name} ${level}${broad ? ' broad' : ''}`)
const HERO = 'Борг\nУровень 2\nСил 5, Лов 5, Вын 5, Инт 5, Муд 5, Хар 5\nНавыки\nТопор 5\n'
const CHARACTER = 'Рэн\nО3 В3 Д2 М2 З2\n'
const STYLE = `${CHARACTER}Стиль Тени (Вода) 2\n`

test('a thing with a level is no detail of the thing before it', () => {
  const [, book, potions] = sheet('gekokujo/wizard').characters[0].items
  expect(book.level).toBeUndefined()
  expect(potions).toMatchObject({ name: 'зелье лечения', quantity: 2, level: 3 })
})

test('features may stand in their skill’s brackets', () =>
  expect(sheet('gekokujo/archer').characters[0].skills[0]).toMatchObject({
    features: [{ name: 'дальний выстрел' }, { name: 'быстрая перезарядка' }],
    abilities: [{ name: 'Двойной выстрел', uses: 2 }],
  }))

test('a technique may name its skill in brackets', () =>
  expect(sheet('gekokujo/torvald').characters[0].skills.slice(0, 2)).toMatchObject([
    { abilities: [{ name: 'Рассечение' }] },
    { abilities: [{ name: 'Боевой клич' }] },
  ]))

test('a mythic level is not the hero’s level', () =>
  expect(sheet('gekokujo/olkha').characters[0]).toMatchObject({ level: 3, mythicLevel: 0 }))

test('a technique may be lettered, and its uses may end its words', () =>
  expect(
    read(`${HERO}а) Вихрь (3 ур.) – 2к6, 4/день`).characters[0].skills[0].abilities,
  ).toMatchObject([{ name: 'Вихрь', uses: 4 }]))

test('a heading or a letter says that skills are broad', () => {
  expect(skillsOf(sheet('kaminohikari/aoi'))).toEqual([
    'Обман 4 broad',
    'Скрытность 2 broad',
    'Метание сюрикенов 3',
    'Игра на сямисэне 2',
  ])
  expect(skillsOf(read(`${CHARACTER}Широкие: обман 4\nЛук 2`))).toEqual(['обман 4 broad', 'Лук 2'])
  expect(sheet('kaminohikari/ronin').characters[0].parts.slice(0, 2)).toMatchObject([
    { name: 'Владение клинковым оружием', broad: true },
    { name: 'Иайдзюцу', broad: false, uses: ['initiative'] },
  ])
})

test('a technique may stand on its style’s line, or be upgraded', () => {
  expect(sheet('kaminohikari/wrestler').characters[0].parts[3].techniques).toMatchObject([
    { name: 'толчок горы', description: 'сбивает с ног' },
  ])
  expect(read(`${STYLE}- Удар (улучшен)`).characters[0].parts[0].techniques).toMatchObject([
    { name: 'Удар', upgrades: 1 },
  ])
})

test('two skills may share a level, and a later correction is told', () => {
  const reading = sheet('kaminohikari/saburo')
  expect(skillsOf(reading)).toEqual(['плавание 3', 'копьё 2', 'рыбалка 2', 'лодки 2'])
  expect(warningsOf(reading)).toEqual(expect.arrayContaining(['linePartlyRead', 'lineKept']))
})

test('spells that follow their skill on its line are all its own', () =>
  expect(
    read(`${HERO}Некромантия 8 — заклинания: Касание 4, Щит 3`).characters[0].skills[1].abilities,
  ).toMatchObject([{ name: 'Касание' }, { name: 'Щит' }]))

test('a heading that only mentions broad skills makes none broad', () =>
  expect(skillsOf(read(`${CHARACTER}Навыки (широкие и узкие):\nБег 1`))).toEqual(['Бег 1']))

test.each([
  `${HERO}Приём: Укус (4 ур.)\nРаз в бой, отравляет.`,
  `${CHARACTER}Навыки (широкие помечены *):\nНаука* 2`,
  `${CHARACTER}Перки\nБыстрый (+1 к инициативе)`,
  `${STYLE}- Хлыст+`,
  `${HERO}Лук 5 — меткий, особенность дальний выстрел`,
  `${HERO}Приём: Вихрь (3 ур.) – дважды за бой`,
  `${CHARACTER}Навыки\nБег 2 (считаю его широким)`,
  `${CHARACTER}Стиль Тени (Вода) 2 — знаю приём подсечка`,
  `${STYLE}- Удар (улучшен на втором уровне)`,
])('words that speak of a field are told: %#', (text) =>
  expect(warningsOf(read(text))).toContain('wordsLoose'),
)
