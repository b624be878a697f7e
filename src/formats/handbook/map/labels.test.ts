import { makeCells } from '@api/world/map-cells'
import { LAYOUTS } from '@rules/hex/grid'
import { USUAL_NUMBERING } from '@rules/hex/labels'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { chartOf } from './chart'
import { labelsOf } from './labels'
import { marksOf } from './marks'
import { guessWidth } from './svg'

const SIDE = 12
const line = fc.integer({ min: 0, max: SIDE - 1 })
const things = (more) =>
  fc.array(
    fc.record({
      hex: fc.record({ col: line, row: line }),
      name: fc.string({ unit: 'grapheme', minLength: 1, maxLength: 60 }),
      glyph: fc.constant('city'),
      ...more,
    }),
    { maxLength: 12 },
  )

const zoned = makeCells(Uint16Array.from({ length: 256 }, (_, index) => (index % 16 < 6 ? 1 : 2)))
const mapWith = (more) => ({
  ...{ layout: 'odd-q', cols: SIDE, rows: SIDE, numbering: USUAL_NUMBERING },
  ...{ terrains: [], places: [], groups: [], forces: [], trail: [], legend: [] },
  chunks: [{ layer: 'zone', x: 0, y: 0, cells: zoned }],
  zones: [1, 2].map((code) => ({ code, danger: `BR up to ${code}`, colour: '#a00', inFog: true })),
  ...more,
})

function laidOut(map, k) {
  const lens = { x: k, y: k, k, width: 22 * k, height: 22 * k, widthOf: guessWidth }
  const marks = marksOf(map, lens)
  return { lens, marks, ...labelsOf(chartOf(map), lens, marks) }
}

const areApart = (a, b) =>
  a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top

test('on any map and at any zoom, a name covers no name and no mark, and stays in the frame', () => {
  const maps = fc.record({
    layout: fc.constantFrom(...LAYOUTS),
    places: things(),
    groups: things({ isParty: fc.boolean() }),
    forces: things({ kind: fc.constant('enemy'), seen: fc.constant('Day 3') }),
  })
  let written = 0
  fc.assert(
    fc.property(maps, fc.integer({ min: 4, max: 60 }), (given, k) => {
      const { lens, marks, labels } = laidOut(mapWith(given), k)
      const boxes = labels.map(({ box }) => box)
      const squares = marks.map(({ x, y, radius: r }) => {
        return { left: x - r, right: x + r, top: y - r, bottom: y + r }
      })
      written += boxes.length
      return boxes.every(
        (box, index) =>
          [...boxes.slice(0, index), ...squares].every((other) => areApart(box, other)) &&
          Math.min(box.left, box.top, lens.width - box.right, lens.height - box.bottom) >= 0,
      )
    }),
    { seed: 1, numRuns: 200 },
  )
  expect(written).toBeGreaterThan(1000)
})

test('a city with three groups in it has room for every name, and no token hides another', () => {
  const at = (name, more) => ({ hex: { col: 6, row: 6 }, name, glyph: 'city', ...more })
  const groups = [at('Party', { isParty: true }), at('Knights of the Ford'), at('Grey Scouts')]
  const { marks, labels } = laidOut(mapWith({ places: [at('Highwatch')], groups }), 16)
  expect(labels.map(({ text }) => text)).toEqual([
    ...['Party', 'Highwatch', 'Knights of the Ford', 'Grey Scouts'],
    ...['BR up to 1', 'BR up to 2'],
  ])
  for (const [index, a] of marks.entries())
    for (const b of marks.slice(0, index))
      expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(a.radius + b.radius - 0.01)
})
