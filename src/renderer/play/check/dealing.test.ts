import { expect, test } from 'vitest'
import { dealLines } from './dealing'

const NAMES = ['Ирма Вальд', 'Тален', 'Вейл']
const dealt = (text, from = 0) => Object.fromEntries(dealLines(text, NAMES, from))

test('lines go in order from the row pasted into, past a heading', () => {
  expect(dealt('Результаты бросков:\r\n1) 1D20 + 3: 7 + 3 = 10\r\n\r\n14', 1)).toEqual({
    1: '1) 1D20 + 3: 7 + 3 = 10',
    2: '14',
  })
})

test('a line with a name goes to that hero', () => {
  expect(dealt('вейл — 3\n9\nИрма: 1D20 + 1: 4 + 1 = 5')).toEqual({
    0: '1D20 + 1: 4 + 1 = 5',
    1: '9',
    2: '3',
  })
})

test('a line too many is not dropped', () => {
  expect(dealt('1\n2', 2)).toEqual({ 2: '1 / 2' })
})
