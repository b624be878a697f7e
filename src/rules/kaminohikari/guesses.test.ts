import { expect, test } from 'vitest'
import { guessFromName, splitFigure } from './guesses'

test.each([
  ['style', 'Water Dragon', { nature: 'water', magic: false }],
  ['style', 'Стиль Пяти Элементов', { nature: 'fiveElements', magic: false }],
  ['style', 'Стиль Великого Предела', { nature: 'greatLimit', magic: false }],
  ['style', 'Магия огня 3', { nature: 'fire', magic: true }],
  ['style', 'Каменный кулак', { nature: 'earth', magic: false }],
  ['style', 'Школа полководца', { magic: false }],
  ['weapon', 'Longbow', { weight: 'bow' }],
  ['weapon', 'Длинный лук', { weight: 'bow' }],
  ['weapon', 'Тяжёлый меч', { weight: 'heavy' }],
  ['weapon', 'Нож', { weight: 'light' }],
  ['weapon', 'Ножка стола', {}],
  ['skill', 'Акробатика 2', { uses: ['acrobatics'] }],
  ['skill', 'Katana', { uses: [] }],
  ['ofuda', 'Fire seal', {}],
  ['perk', 'Слепота', { blinds: true }],
  ['perk', 'Blind fighting', {}],
] as const)('a new %s named %s', (kind, name, guess) => {
  expect(guessFromName(kind, name)).toEqual(guess)
})

test.each([
  ['skill', 'Katana 4', { name: 'Katana', level: 4 }],
  ['style', 'School of 1000', { name: 'School of 1000' }],
  ['ofuda', 'Fire seal 3', { name: 'Fire seal', count: 3 }],
  ['counter', 'Стрелы × 120', { name: 'Стрелы', count: 120 }],
  ['counter', 'Rice x5', { name: 'Rice', count: 5 }],
  ['counter', '47', { name: '47' }],
  ['weapon', 'Type 2', { name: 'Type 2' }],
] as const)('a new %s typed as %s', (kind, typed, split) => {
  expect(splitFigure(kind, typed)).toEqual(split)
})
