import type { Hex } from '@rules/hex/grid'
import type { Painter } from '../../../board/viewport'
import { INK } from './ink'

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

/** One painter made of several; those that are not needed just now are left out. */
export const together =
  (...painters: (Painter | false | null | undefined)[]): Painter =>
  (view) => {
    for (const painter of painters) if (painter) painter(view)
  }
