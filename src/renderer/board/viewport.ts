import type { Grid, Hex } from '@rules/hex/grid'
import { centreOf, cornerOf, hexesCovering, type Point, type Rectangle } from '@rules/hex/plane'

/** Where the plane stands on the screen; `k` is a hex's outer radius in pixels. */
export interface Camera {
  x: number
  y: number
  k: number
}

export type Painter = (view: Viewport) => void

/** One frame of a board: a canvas in CSS pixels, and the hexes that show on it. */
export class Viewport {
  readonly radius: number
  readonly first: Hex
  readonly last: Hex
  /** A hex's corners from its centre, in pixels. */
  readonly corners: Point[]

  constructor(
    readonly pen: CanvasRenderingContext2D,
    readonly grid: Grid,
    readonly camera: Camera,
    readonly size: { width: number; height: number; density: number },
    /** Set where only this part of the canvas is drawn, the rest having been scrolled. */
    readonly strip?: Rectangle,
  ) {
    const { x, y, k } = camera
    const { left, top, right, bottom } = strip ?? {
      left: 0,
      top: 0,
      right: size.width,
      bottom: size.height,
    }
    const { first, last } = hexesCovering(grid, {
      left: (left - x) / k,
      top: (top - y) / k,
      right: (right - x) / k,
      bottom: (bottom - y) / k,
    })
    ;[this.radius, this.first, this.last] = [k, first, last]
    this.corners = [0, 1, 2, 3, 4, 5].map((index) => {
      const corner = cornerOf(grid.layout, index)
      return { x: corner.x * k, y: corner.y * k }
    })
  }

  onScreen({ x, y }: Point): Point {
    const { camera } = this
    return { x: camera.x + x * camera.k, y: camera.y + y * camera.k }
  }

  centreOf(hex: Hex): Point {
    return this.onScreen(centreOf(this.grid.layout, hex))
  }

  shows({ col, row }: Hex): boolean {
    const { first, last } = this
    return col >= first.col && col <= last.col && row >= first.row && row <= last.row
  }

  /** Visits the hexes in view, and no others. */
  eachHex(visit: (hex: Hex, index: number) => void): void {
    const { first, last, grid } = this
    for (let row = first.row; row <= last.row; row++) {
      for (let col = first.col; col <= last.col; col++) visit({ col, row }, row * grid.cols + col)
    }
  }

  /** The two ends of the side that faces a direction. */
  sideOf(centre: Point, direction: number): [Point, Point] {
    const end = (index: number) => {
      const { x, y } = this.corners[index % 6] ?? centre
      return { x: centre.x + x, y: centre.y + y }
    }
    return [end(direction), end(direction + 1)]
  }

  /** Adds a hex's outline to the present path. */
  trace(hex: Hex): void {
    const centre = this.centreOf(hex)
    for (const [index, { x, y }] of this.corners.entries()) {
      this.pen[index === 0 ? 'moveTo' : 'lineTo'](centre.x + x, centre.y + y)
    }
    this.pen.closePath()
  }
}
