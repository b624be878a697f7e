import { USUAL_NUMBERING } from '@rules/hex/labels'
import { expect, test } from 'vitest'
import { hexCalled, markedHex } from './naming'

const map = { cols: 9, rows: 9, layout: 'odd-q', numbering: USUAL_NUMBERING }
const places = ['Чёрный брод', 'Old Ford', 'Ford', 'Old Pits'].map((name, col) => ({
  name,
  hex: { col, row: 5 },
}))

test.each([
  ['0302', 2],
  [' черный БРОД ', 0],
  ['ford', 2],
  ['pits', 3],
  ['old', undefined],
  ['0000', undefined],
])('“%s” names the hex in column %s', (text, col) => {
  expect(hexCalled(text, map, places)?.col).toBe(col)
})

test('a mark may lie past the far edges, whichever way the rows count', () => {
  const upwards = { ...map, numbering: { ...USUAL_NUMBERING, fromBottom: true } }
  expect(markedHex('2020', map)).toEqual({ col: 19, row: 19 })
  expect(markedHex('2020', upwards)).toEqual({ col: 19, row: -11 })
  expect([markedHex('0000', map), markedHex('0100', upwards)]).toEqual([undefined, undefined])
})
