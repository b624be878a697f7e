import type { Painter, Viewport } from '@renderer/board/viewport'
import type { Point } from '@rules/hex/plane'
import { INK } from './ink'
import type { Ground } from './land'

const DIRECTIONS = [0, 1, 2, 3, 4, 5]

/** A way through a hex bends smoothly; ends and forks meet in its centre. */
function traceWays(view: Viewport, links: Uint16Array): void {
  const { pen } = view
  pen.beginPath()
  view.eachHex((hex, index) => {
    const bits = links[index]
    if (!bits) return
    const centre = view.centreOf(hex)
    const exits = DIRECTIONS.filter((direction) => bits & (1 << direction)).map(
      (direction): Point => {
        const [a, b] = view.sideOf(centre, direction)
        return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }
      },
    )
    const [from, to, fork] = exits
    if (from && to && !fork) {
      pen.moveTo(from.x, from.y)
      return pen.quadraticCurveTo(centre.x, centre.y, to.x, to.y)
    }
    for (const { x, y } of exits) {
      pen.moveTo(x, y)
      pen.lineTo(centre.x, centre.y)
    }
  })
}

export const wayPainter =
  ({ layers }: Ground): Painter =>
  (view) => {
    const { pen, radius } = view
    const stroke = (colour: string, width: number) => {
      Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(1, width * radius) })
      pen.stroke()
    }
    pen.lineCap = 'round'
    traceWays(view, layers.river)
    stroke(INK.river, 0.17)
    traceWays(view, layers.road)
    stroke(INK.road, 0.13)
    if (radius > 14) stroke(INK.paving, 0.06)
  }
