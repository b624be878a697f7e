import { clamp } from '../arithmetic'
import { MAX_GRID_SIDE, type Grid, type Hex, type Layout } from './grid'
import { centreOf, pitchOf, type Point } from './plane'

/** A picture under a grid. A point of the plane lies at the pixel `origin + point × scale`. */
export interface Backdrop {
  hash: string
  width: number
  height: number
  origin: Point
  scale: Point
}

/** A hex whose centre the GM has pointed at on the picture. */
export interface Mark {
  hex: Hex
  pixel: Point
}

export const pixelAt = ({ origin, scale }: Backdrop, { x, y }: Point): Point => ({
  x: origin.x + x * scale.x,
  y: origin.y + y * scale.y,
})

export const pointAtPixel = ({ origin, scale }: Backdrop, { x, y }: Point): Point => ({
  x: (x - origin.x) / scale.x,
  y: (y - origin.y) / scale.y,
})

/** Lays a picture so that the grid's columns span its width. */
export function spread(
  picture: Pick<Backdrop, 'hash' | 'width' | 'height'>,
  { layout, cols }: Grid,
): Backdrop {
  const pitch = pitchOf(layout)
  const k = picture.width / (cols * pitch.x)
  const origin = { x: (pitch.x * k) / 2, y: (pitch.y * k) / 2 }
  return { ...picture, origin, scale: { x: k, y: k } }
}

/** Marks nearer than this along an axis say too little of its scale, and the other's is taken. */
const LEAST_SPAN = 1

/** `undefined` if the marks lie the other way round from their hexes, or in one hex. */
export function fitted(backdrop: Backdrop, layout: Layout, a: Mark, b: Mark): Backdrop | undefined {
  const [from, to] = [centreOf(layout, a.hex), centreOf(layout, b.hex)]
  const along = (axis: keyof Point) => {
    const span = to[axis] - from[axis]
    return Math.abs(span) > LEAST_SPAN ? (b.pixel[axis] - a.pixel[axis]) / span : undefined
  }
  const [x = 0, y = 0] = [along('x') ?? along('y'), along('y') ?? along('x')]
  if (x < 1 || y < 1) return undefined
  const origin = { x: a.pixel.x - from.x * x, y: a.pixel.y - from.y * y }
  return { ...backdrop, origin, scale: { x, y } }
}

/** How many rows of the grid lie above the picture; below zero, how many more would fit there. */
export function rowsAbove(backdrop: Backdrop, layout: Layout): number {
  const { y } = pointAtPixel(backdrop, { x: 0, y: 0 })
  // With flat tops, every other hex of a row lies higher.
  const highest = Math.min(...[0, 1].map((col) => centreOf(layout, { col, row: 0 }).y))
  return Math.ceil((y - highest) / pitchOf(layout).y + 0.25)
}

/** The columns and rows whose centres lie on the picture. */
export function sizeCovering(backdrop: Backdrop, layout: Layout): Pick<Grid, 'cols' | 'rows'> {
  const corner = pointAtPixel(backdrop, { x: backdrop.width, y: backdrop.height })
  const pitch = pitchOf(layout)
  const lines = (axis: keyof Point) =>
    clamp(Math.ceil(corner[axis] / pitch[axis] - 0.25), 1, MAX_GRID_SIDE)
  return { cols: lines('x'), rows: lines('y') }
}
