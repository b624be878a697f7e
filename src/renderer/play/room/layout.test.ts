import fc from 'fast-check'
import { expect, test } from 'vitest'
import { layOut } from './layout'

const roomsOf = (count) => Array.from({ length: count }, (_, n) => ({ id: `${n}`, entrance: !n }))
const waysOf = (pairs) => pairs.map(([from, to]) => ({ fromId: `${from}`, toId: `${to}` }))

test('a corridor is a line, and a fork opens a row', () => {
  const cells = layOut(
    roomsOf(4),
    waysOf([
      [0, 1],
      [2, 1],
      [1, 3],
    ]),
  )
  expect([...cells.values()].map(({ column, row }) => `${column}:${row}`)).toEqual([
    '0:0',
    '1:0',
    '2:0',
    '2:1',
  ])
})

test('every room has a cell of its own, however the ways run', () => {
  const ways = fc.array(fc.tuple(fc.nat(11), fc.nat(11)), { maxLength: 20 })
  fc.assert(
    fc.property(ways, (pairs) => {
      const cells = [...layOut(roomsOf(12), waysOf(pairs)).values()]
      expect(new Set(cells.map((cell) => JSON.stringify(cell))).size).toBe(12)
    }),
    { seed: 1 },
  )
})
