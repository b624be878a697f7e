import fs from 'node:fs'
import { expect, test } from 'vitest'
import { read, warningsOf } from '../../../tests/support/files'

const sheet = (name) => read(fs.readFileSync(`tests/sheets/${name}.txt`, 'utf8'))

test('attributes may go by their initials, and hit points that are left are told', () => {
  const reading = sheet('gekokujo/tel')
  expect(Object.values(reading.characters[0].attributes)).toEqual([4, 8, 5, 5, 7, 3])
  expect(warningsOf(reading)).toEqual(['currentLeft', 'abilityKind'])
})

test('elements may go by their initials', () =>
  expect(sheet('kaminohikari/tomoe').characters[0].elements).toEqual({
    fire: 3,
    water: 3,
    wood: 2,
    metal: 2,
    earth: 2,
  }))

test('a technique may say what it is after its level', () =>
  expect(sheet('gekokujo/helga').characters[0].skills).toMatchObject([
    { level: 14, abilities: [{ kind: 'technique', name: 'Мощный удар', level: 6, uses: 2 }] },
    { name: 'Запугивание', level: 5 },
  ]))

test('a style’s techniques may be listed by the level at which each was learnt', () =>
  expect(sheet('kaminohikari/gen').characters[0].parts[0]).toMatchObject({
    level: 2,
    techniques: [{ name: 'Пустая ладонь' }, { name: 'Круг' }],
  }))

const OURS = [
  'Борг\n\nСила: 8\nЛовкость: 5\nВыносливость: 7\nИнтеллект: 3\nМудрость: 4\nХаризма: 3',
  'Распределённый опыт: 300\nСвободный опыт: 10\n\nНавыки\n\nТопор (10 ур.)\nРубит 2 раза.',
  '\nСнаряжение\n\nТопор / Оружие / 1к8 / 10 / 1',
].join('\n')

test.each([
  [OURS, []],
  [OURS.replace('опыт: 10', 'опыт: 10 (+25 за бой)'), ['numberLoose']],
  [OURS.replace('раза.', 'раза.\nПлавание 3'), ['lineAttached']],
  [`${OURS}\nФакел`, ['lineAttached']],
])('what a player changes in a sheet of ours is checked: %#', (text, warnings) =>
  expect(warningsOf(read(text))).toEqual(warnings),
)
