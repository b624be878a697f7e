import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hexAt, indexOf, LAYOUTS } from '../hex/grid'
import { findRoute } from './route'
import * as honeycomb from 'honeycomb-grid'

const SIDE = 7
const cell = fc.nat(SIDE * SIDE - 1)
const costs = fc.array(fc.constantFrom(2, 4, 4, 9, Infinity), {
  minLength: SIDE * SIDE,
  maxLength: SIDE * SIDE,
})

/** Bellman–Ford, with another library's idea of which hexes touch. */
function cheapest(grid, prices, start) {
  const settings = {
    orientation: grid.layout.endsWith('q') ? 'FLAT' : 'POINTY',
    offset: grid.layout.startsWith('odd') ? -1 : 1,
  }
  const touch = (a, b) => honeycomb.distance(settings, a, b) === 1
  const edges = prices.flatMap((_, a) =>
    prices.flatMap((_, b) => (touch(hexAt(grid, a), hexAt(grid, b)) ? [[a, b]] : [])),
  )
  const best = prices.map((_, index) => (index === start ? 0 : Infinity))
  for (let round = 0; round < prices.length; round++) {
    for (const [a, b] of edges) best[b] = Math.min(best[b], best[a] + prices[b])
  }
  return { best, touch }
}

// In the larger unit, all the estimates fall on one slot of the queue.
test.each([1, 2 ** 32])(
  'a route priced in %is is as cheap as an independent search finds, or there is none',
  (unit) => {
    fc.assert(
      fc.property(fc.constantFrom(...LAYOUTS), costs, cell, cell, (layout, units, start, goal) => {
        const prices = units.map((each) => each * unit)
        const grid = { layout, cols: SIDE, rows: SIDE }
        const cost = (hex) => prices[indexOf(grid, hex)]
        const route = findRoute(
          { grid, cost: (col, row) => cost({ col, row }), leastCost: 2 * unit },
          hexAt(grid, start),
          hexAt(grid, goal),
        )
        const { best, touch } = cheapest(grid, prices, start)

        expect(route?.reduce((total, hex) => total + cost(hex), 0) ?? Infinity).toBe(best[goal])
        const chain = [hexAt(grid, start), ...(route ?? [])]
        expect(chain.slice(1).every((hex, index) => touch(chain[index], hex))).toBe(true)
      }),
    )
  },
)
