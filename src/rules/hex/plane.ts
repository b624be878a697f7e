// Hexes on a plane, in units of a hex's outer radius, with y pointing down.
import { clamp } from '../arithmetic'
import {
  fromAxial,
  isFlatTopped,
  roundAxial,
  toAxial,
  type Grid,
  type Hex,
  type Layout,
} from './grid'

export interface Point {
  x: number
  y: number
}

export interface Rectangle {
  left: number
  top: number
  right: number
  bottom: number
}

const ROOT_3 = Math.sqrt(3)

export function centreOf(layout: Layout, hex: Hex): Point {
  const { q, r } = toAxial(layout, hex)
  return isFlatTopped(layout)
    ? { x: 1.5 * q, y: ROOT_3 * (r + q / 2) }
    : { x: ROOT_3 * (q + r / 2), y: 1.5 * r }
}

export function hexAtPoint(layout: Layout, { x, y }: Point): Hex {
  const axial = isFlatTopped(layout)
    ? { q: x / 1.5, r: y / ROOT_3 - x / 3 }
    : { q: x / ROOT_3 - y / 3, r: y / 1.5 }
  return fromAxial(layout, roundAxial(axial))
}

/** A corner's offset from the centre. The side facing direction d joins corners d and d + 1. */
export function cornerOf(layout: Layout, corner: number): Point {
  const angle = (Math.PI / 3) * (corner - (isFlatTopped(layout) ? 0 : 0.5))
  return { x: Math.cos(angle), y: Math.sin(angle) }
}

/** The distance between columns and between rows. */
export const pitchOf = (layout: Layout): Point =>
  isFlatTopped(layout) ? { x: 1.5, y: ROOT_3 } : { x: ROOT_3, y: 1.5 }

export function boundsOf({ layout, cols, rows }: Grid): Rectangle {
  const { x, y } = pitchOf(layout)
  return { left: -ROOT_3, top: -ROOT_3, right: cols * x, bottom: rows * y }
}

/** The first and last hex of the block that covers an area. */
export function hexesCovering(grid: Grid, area: Rectangle): { first: Hex; last: Hex } {
  const { x, y } = pitchOf(grid.layout)
  const onGrid = (col: number, row: number): Hex => ({
    col: clamp(col, 0, grid.cols - 1),
    row: clamp(row, 0, grid.rows - 1),
  })
  return {
    first: onGrid(Math.floor(area.left / x) - 1, Math.floor(area.top / y) - 1),
    last: onGrid(Math.ceil(area.right / x) + 1, Math.ceil(area.bottom / y) + 1),
  }
}
