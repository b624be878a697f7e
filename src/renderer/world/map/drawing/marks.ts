import type { Glyph } from '@api/base/glyphs'
import type { Painter } from '@renderer/board/viewport'
import type { Hex } from '@rules/hex/grid'
import type { Point } from '@rules/hex/plane'
import { drawDisc, drawGlyph, drawLine, drawPill, INK } from './ink'

export const fillPainter =
  (hexes: Hex[], colour: string, opacity: number): Painter =>
  (view) => {
    Object.assign(view.pen, { fillStyle: colour, globalAlpha: opacity })
    for (const hex of hexes.filter((each) => view.shows(each))) {
      view.pen.beginPath()
      view.trace(hex)
      view.pen.fill()
    }
    view.pen.globalAlpha = 1
  }

export const outlinePainter =
  (hex: Hex, colour: string): Painter =>
  (view) => {
    const { pen } = view
    pen.beginPath()
    view.trace(hex)
    Object.assign(pen, { strokeStyle: INK.night, lineWidth: 4, lineJoin: 'round' })
    pen.stroke()
    Object.assign(pen, { strokeStyle: colour, lineWidth: 2 })
    pen.stroke()
  }

export const linePainter =
  (from: Hex, to: Hex, label: string): Painter =>
  (view) => {
    const [start, end] = [view.centreOf(from), view.centreOf(to)]
    drawLine(view.pen, [start, end], 6, INK.night)
    drawLine(view.pen, [start, end], 2.5, INK.white)
    drawPill(view.pen, label, { x: end.x, y: end.y - 24 }, INK.night, INK.white)
  }

/** A small sign in the left (-1) or right (1) corner of each hex. */
export const badgePainter =
  (hexes: Hex[], glyph: Glyph, fill: string, side: -1 | 1): Painter =>
  (view) => {
    for (const hex of hexes.filter((each) => view.shows(each))) {
      const { x, y } = view.centreOf(hex)
      const corner = { x: x + side * view.radius * 0.62, y: y - view.radius * 0.3 }
      drawDisc(view.pen, corner, 9, fill)
      drawGlyph(view.pen, glyph, corner, { size: 13, colour: INK.white })
    }
  }

export const pinPainter =
  (points: Point[]): Painter =>
  (view) => {
    for (const [index, { x, y }] of points.map((point) => view.onScreen(point)).entries()) {
      drawDisc(view.pen, { x, y }, 4, INK.accent)
      drawPill(view.pen, String(index + 1), { x, y: y - 20 }, INK.night, INK.accent)
    }
  }

/** One painter made of several; those that are not needed just now are left out. */
export const together =
  (...painters: (Painter | false | null | undefined)[]): Painter =>
  (view) => {
    for (const painter of painters) if (painter) painter(view)
  }
