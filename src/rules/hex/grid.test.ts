import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  directionTo,
  distance,
  hexesWithin,
  LAYOUTS,
  lineBetween,
  neighbours,
  opposite,
} from './grid'
import { centreOf, cornerOf, hexAtPoint, hexesCovering } from './plane'
import * as honeycomb from 'honeycomb-grid'

const hex = fc.record({ col: fc.nat(60), row: fc.nat(60) })

describe.each(LAYOUTS)('%s', (layout) => {
  const Theirs = honeycomb.defineHex({
    dimensions: 1,
    orientation: layout.endsWith('q') ? 'FLAT' : 'POINTY',
    offset: layout.startsWith('odd') ? -1 : 1,
  })

  test('centres and distances agree with honeycomb-grid', () => {
    fc.assert(
      fc.property(hex, hex, (a, b) => {
        expect(centreOf(layout, a).x).toBeCloseTo(new Theirs(a).x)
        expect(centreOf(layout, a).y).toBeCloseTo(new Theirs(a).y)
        expect(distance(layout, a, b)).toBe(honeycomb.distance(Theirs.settings, a, b))
      }),
    )
  })

  test('a point just inside a corner belongs to its hex', () => {
    fc.assert(
      fc.property(hex, fc.nat(5), (a, index) => {
        const [centre, corner] = [centreOf(layout, a), cornerOf(layout, index)]
        expect(
          hexAtPoint(layout, { x: centre.x + 0.98 * corner.x, y: centre.y + 0.98 * corner.y }),
        ).toEqual(a)
      }),
    )
  })

  test('the way back is the opposite direction', () => {
    fc.assert(
      fc.property(hex, fc.nat(5), (a, direction) => {
        expect(directionTo(layout, neighbours(layout, a)[direction], a)).toBe(opposite(direction))
      }),
    )
  })

  test('a line is an unbroken chain from end to end', () => {
    fc.assert(
      fc.property(hex, hex, (a, b) => {
        const line = lineBetween(layout, a, b)
        expect([line[0], line.at(-1)]).toEqual([a, b])
        expect(line.slice(1).every((each, i) => distance(layout, line[i], each) === 1)).toBe(true)
      }),
    )
  })

  test('a radius of 2 holds 19 hexes', () => {
    expect(hexesWithin({ layout, cols: 9, rows: 9 }, { col: 4, row: 4 }, 2)).toHaveLength(19)
  })

  test('a small view of a huge grid covers few hexes', () => {
    const area = { left: 300, top: 300, right: 330, bottom: 320 }
    const { first, last } = hexesCovering({ layout, cols: 500, rows: 500 }, area)
    expect((last.col - first.col + 1) * (last.row - first.row + 1)).toBeLessThan(450)
    const inside = hexAtPoint(layout, { x: area.left, y: area.bottom })
    expect(inside.col).toBeGreaterThanOrEqual(first.col)
    expect(inside.row).toBeLessThanOrEqual(last.row)
  })
})
