import { expect, test } from 'vitest'
import { usualAttribute } from './usual-attribute'

test.each([
  ['Скрытность', 'dexterity'],
  ['Атлетика', 'strength'],
  ['Сила', 'strength'],
  ['Diplomacy', 'charisma'],
  ['Знание планов', 'intellect'],
  ['Выживание', 'wisdom'],
  ['Сила воли', 'wisdom'],
])('one untrained in %s goes by %s', (skill, attribute) => {
  expect(usualAttribute(skill)).toBe(attribute)
})
