import { expect, test } from 'vitest'
import { formsOf } from './guessing'

test.each([
  ['hero', 'Сэр Родерик Вальд', 'Родерик', 'Родерика'],
  ['hero', 'Лисса', 'Лисса', 'Лиссы'],
  ['hero', 'Миро', 'Миро', 'Миро'],
  ['hero', 'Леди Рин', 'Рин', 'Рин'],
  ['hero', 'Рин', 'Рин', ''],
  ['hero', 'Павел', 'Павел', ''],
  ['hero', 'Старый Гэн', 'Старый Гэн', ''],
  ['hero', 'Dame Ysolde', 'Ysolde', ''],
  ['place', 'Дрезен', 'Дрезен', 'Дрезена'],
  ['place', 'Копи', 'Копи', ''],
  ['place', 'Сожжённая застава', 'Сожжённая застава', ''],
  ['foe', 'Тень', 'Тень', ''],
])('the %s %s is %s for short, with the genitive "%s"', (kind, name, short, genitive) => {
  expect(formsOf(kind, name, {})).toMatchObject({ short, genitive })
})

test('a gender settles a doubtful name', () => {
  expect(formsOf('hero', 'Тален', { gender: 'masculine' }).dative).toBe('Талену')
  expect(formsOf('foe', 'Гуль', { gender: 'masculine' }).plural).toBe('Гулей')
})
