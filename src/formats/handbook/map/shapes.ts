import type { Glyph } from '@api/base/glyphs'
import type { Size } from '@rules/hex/lettering'
import type { Point, Rectangle } from '@rules/hex/plane'

export interface Face {
  family: 'serif' | 'sans'
  size: number
}

interface Stroke {
  colour: string
  width: number
  dash?: number[]
}

/** What the players' map is drawn with, in pixels. The window has a canvas for it, and a page SVG. */
export type Shape =
  | { kind: 'path'; outline: string; fill?: string; stroke?: Stroke }
  | { kind: 'disc'; at: Point; radius: number; fill: string }
  | { kind: 'glyph'; at: Point; glyph: Glyph; size: number; colour: string; halo?: string }
  | Label

/** Its box holds all of it, with its halo or the pill that it is written on. */
export interface Label {
  kind: 'label'
  text: string
  face: Face
  box: Rectangle
  textWidth: number
  colour: string
  backing: { kind: 'halo' | 'pill'; colour: string }
}

/** A frame, and where the plane stands in it; `k` is a hex's outer radius. */
export interface Lens extends Size, Point {
  k: number
  widthOf(text: string, face: Face): number
}

export const through = ({ x, y, k }: Pick<Lens, 'x' | 'y' | 'k'>, point: Point): Point => ({
  x: x + point.x * k,
  y: y + point.y * k,
})

export const isWithin = ({ width, height }: Size, { x, y }: Point, margin = 0): boolean =>
  x >= -margin && y >= -margin && x <= width + margin && y <= height + margin

export const middleOf = ({ left, top, right, bottom }: Rectangle): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
})

export const rounded = (value: number): number => Math.round(value * 10) / 10

export const pairOf = ({ x, y }: Point): string => `${rounded(x)} ${rounded(y)}`

export const lineThrough = (points: Point[]): string => `M${points.map(pairOf).join('L')}`
