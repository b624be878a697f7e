/** A cell by its column and row, both from 0. */
export interface Hex {
  col: number
  row: number
}

/** `q` layouts are flat-topped, with the named columns half a hex lower; `r` ones are pointy. */
export const LAYOUTS = ['odd-q', 'even-q', 'odd-r', 'even-r'] as const
export type Layout = (typeof LAYOUTS)[number]

export interface Grid {
  layout: Layout
  cols: number
  rows: number
}

export interface Axial {
  q: number
  r: number
}

export const MAX_GRID_SIDE = 500

/** Clockwise on the screen, so that a direction's opposite is three places on. */
const STEPS: readonly Axial[] = [
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
  { q: 0, r: -1 },
  { q: 1, r: -1 },
]

export const isFlatTopped = (layout: Layout): boolean => layout === 'odd-q' || layout === 'even-q'
export const opposite = (direction: number): number => (direction + 3) % 6
export const sameHex = (a: Hex, b: Hex): boolean => a.col === b.col && a.row === b.row
export const indexOf = (grid: Grid, hex: Hex): number => hex.row * grid.cols + hex.col

export const hexAt = (grid: Grid, index: number): Hex => ({
  col: index % grid.cols,
  row: Math.floor(index / grid.cols),
})

export const allHexes = (grid: Grid): Hex[] =>
  Array.from({ length: grid.cols * grid.rows }, (_, index) => hexAt(grid, index))

/** The layout in which the same hexes touch once lines are added before the first. */
export function grownLayout(layout: Layout, added: Hex): Layout {
  const isOdd =
    layout.startsWith('odd') === ((isFlatTopped(layout) ? added.col : added.row) % 2 === 0)
  return `${isOdd ? 'odd' : 'even'}-${isFlatTopped(layout) ? 'q' : 'r'}`
}

export const contains = (grid: Grid, { col, row }: Hex): boolean =>
  col >= 0 && row >= 0 && col < grid.cols && row < grid.rows

const stagger = (layout: Layout, line: number): number =>
  (layout === 'odd-q' || layout === 'odd-r' ? line : line + 1) >> 1

export function toAxial(layout: Layout, { col, row }: Hex): Axial {
  return isFlatTopped(layout)
    ? { q: col, r: row - stagger(layout, col) }
    : { q: col - stagger(layout, row), r: row }
}

export function fromAxial(layout: Layout, { q, r }: Axial): Hex {
  return isFlatTopped(layout)
    ? { col: q, row: r + stagger(layout, q) }
    : { col: q + stagger(layout, r), row: r }
}

/** The hex that holds a fractional position. */
export function roundAxial({ q, r }: Axial): Axial {
  const s = -q - r
  // `| 0` turns -0 into 0.
  const [roundQ, roundR, roundS] = [Math.round(q) | 0, Math.round(r) | 0, Math.round(s) | 0]
  const [offQ, offR, offS] = [Math.abs(roundQ - q), Math.abs(roundR - r), Math.abs(roundS - s)]
  if (offQ > offR && offQ > offS) return { q: 0 - roundR - roundS, r: roundR }
  return offR > offS ? { q: roundQ, r: 0 - roundQ - roundS } : { q: roundQ, r: roundR }
}

/** The six neighbours by direction; some may lie off the grid. */
export function neighbours(layout: Layout, hex: Hex): Hex[] {
  const { q, r } = toAxial(layout, hex)
  return STEPS.map((step) => fromAxial(layout, { q: q + step.q, r: r + step.r }))
}

/** The direction from one hex to the next, or -1 if they do not touch. */
export const directionTo = (layout: Layout, from: Hex, to: Hex): number =>
  neighbours(layout, from).findIndex((neighbour) => sameHex(neighbour, to))

export function distance(layout: Layout, from: Hex, to: Hex): number {
  const [a, b] = [toAxial(layout, from), toAxial(layout, to)]
  return (Math.abs(a.q - b.q) + Math.abs(a.r - b.r) + Math.abs(a.q + a.r - b.q - b.r)) / 2
}

/** The grid's hexes no farther than `radius` from the centre. */
export function hexesWithin(grid: Grid, centre: Hex, radius: number): Hex[] {
  const { q, r } = toAxial(grid.layout, centre)
  const hexes: Hex[] = []
  for (let dq = -radius; dq <= radius; dq++) {
    for (let dr = Math.max(-radius, -dq - radius); dr <= Math.min(radius, radius - dq); dr++) {
      const hex = fromAxial(grid.layout, { q: q + dq, r: r + dr })
      if (contains(grid, hex)) hexes.push(hex)
    }
  }
  return hexes
}

/** The straight chain of hexes between two, ends included. */
export function lineBetween(layout: Layout, from: Hex, to: Hex): Hex[] {
  const [a, b] = [toAxial(layout, from), toAxial(layout, to)]
  const steps = distance(layout, from, to)
  // Keeps a line that runs along an edge on one side of it.
  const nudge = 1e-6
  return Array.from({ length: steps + 1 }, (_, step) => {
    const part = steps === 0 ? 0 : step / steps
    const point = { q: a.q + (b.q - a.q) * part + nudge, r: a.r + (b.r - a.r) * part + nudge }
    return fromAxial(layout, roundAxial(point))
  })
}
