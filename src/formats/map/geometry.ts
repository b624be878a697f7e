import {
  distance,
  lineBetween,
  MAX_GRID_SIDE,
  sameHex,
  type Hex,
  type Layout,
} from '@rules/hex/grid'
import { hexAtPoint, pitchOf, centreOf, type Point } from '@rules/hex/plane'

/** Where a source draws its grid: the centre of hex 0, 0 if it were not shifted, and the steps. */
export interface Drawing {
  layout: Layout
  first: Point
  step: Point
}

const FARTHEST = 1e6

/** The hex with the nearest centre; `undefined` where the point is no number. */
export function hexUnder({ layout, first, step }: Drawing, { x, y }: Point): Hex | undefined {
  const pitch = pitchOf(layout)
  const unshifted = centreOf(
    layout,
    layout.startsWith('odd') ? { col: 0, row: 0 } : { col: 1, row: 1 },
  )
  const back = layout.startsWith('odd') ? 0 : 1
  const point = {
    x: unshifted.x + ((x - first.x) / step.x - back) * pitch.x,
    y: unshifted.y + ((y - first.y) / step.y - back) * pitch.y,
  }
  if (!(Math.abs(point.x) < FARTHEST && Math.abs(point.y) < FARTHEST)) return undefined
  const { col, row } = hexAtPoint(layout, point)
  return { col: col + 0, row: row + 0 }
}

/** A chain of touching hexes through the waypoints. */
export function chainThrough(layout: Layout, waypoints: Hex[], between = lineBetween): Hex[] {
  const chain = waypoints.slice(0, 1)
  for (const next of waypoints) {
    const last = chain.at(-1) ?? next
    if (sameHex(last, next)) continue
    if (distance(layout, last, next) > 2 * MAX_GRID_SIDE || chain.length > MAX_GRID_SIDE ** 2) break
    chain.push(...between(layout, last, next).slice(1))
  }
  return chain
}

export function pathKindOf(words: string): 'road' | 'river' | undefined {
  if (/river|stream|creek|canal|река|реки|ручей/i.test(words)) return 'river'
  return /road|trail|path|track|highway|дорог|тропа|тракт/i.test(words) ? 'road' : undefined
}
