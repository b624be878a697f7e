import { expect, test } from 'vitest'
import { guessFromName } from './guesses'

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
] as const)('a new %s named %s', (kind, name, guess) => {
  expect(guessFromName(kind, name)).toEqual(guess)
})
