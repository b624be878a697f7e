import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LABEL_STYLES, labelOf, parseLabel, USUAL_NUMBERING } from './labels'

const gridOf = (numbering) => ({
  layout: 'odd-q',
  cols: 40,
  rows: 30,
  numbering: { ...USUAL_NUMBERING, ...numbering },
})
const HEX = { col: 14, row: 8 }

test.each([
  [{}, '1509'],
  [{ firstCol: 0, firstRow: 0 }, '1408'],
  [{ firstCol: 100 }, '114009'],
  [{ style: 'dotted', rowFirst: true }, '9.15'],
  [{ style: 'lettered' }, 'O9'],
  [{ style: 'lettered', firstCol: 14 }, 'AB9'],
  [{ fromBottom: true }, '1522'],
  [{ firstCol: -20 }, '-6.9'],
])('with %j the hex is %s', (numbering, label) => {
  expect(labelOf(gridOf(numbering), HEX)).toBe(label)
})

test('a label is read however it is typed, and only on the map', () => {
  for (const typed of ['1509', ' 15.9 ', '15, 09', 'o9', '15-9']) {
    expect(parseLabel(gridOf(), typed)).toEqual(HEX)
  }
  for (const typed of ['4101', '', 'ruins']) expect(parseLabel(gridOf(), typed)).toBeUndefined()
})

test('every label of every numbering reads back', () => {
  const first = fc.integer({ min: -50, max: 200 })
  const numbering = fc.record({
    style: fc.constantFrom(...LABEL_STYLES),
    firstCol: first,
    firstRow: first,
    rowFirst: fc.boolean(),
    fromBottom: fc.boolean(),
  })
  fc.assert(
    fc.property(numbering, fc.record({ col: fc.nat(39), row: fc.nat(29) }), (each, hex) => {
      expect(parseLabel(gridOf(each), labelOf(gridOf(each), hex))).toEqual(hex)
    }),
  )
})
