import type { Forecast } from '@api/play/travel'
import type { Painter } from '@renderer/board/viewport'
import { drawDisc, drawGlyph, drawLine, drawPill, INK } from '@renderer/world/map/drawing/ink'
import { clamp } from '@rules/arithmetic'
import { sameHex, type Hex } from '@rules/hex/grid'

export const routePainter =
  (from: Hex, { legs, camps }: Forecast, arrival: string): Painter =>
  (view) => {
    const { pen, radius } = view
    const points = [from, ...legs.map((leg) => leg.hex)].map((hex) => view.centreOf(hex))
    drawLine(pen, points, 7, INK.night)
    drawLine(pen, points, 3.5, INK.accent)

    for (const { hex, tires } of radius < 8 ? [] : legs) {
      const centre = view.centreOf(hex)
      const isCamp = camps.some((camp) => sameHex(camp.hex, hex))
      const glyph = isCamp ? 'campfire' : tires.length > 0 && 'sleep'
      if (!glyph) {
        drawDisc(pen, centre, 4, INK.accent)
        continue
      }
      const size = clamp(radius * 0.42, 8, 15)
      const isGrave = !isCamp && tires.some(({ level }) => level === 'exhausted')
      drawDisc(pen, centre, size, isGrave ? INK.danger : INK.night)
      drawGlyph(pen, glyph, centre, { size: size * 1.3, colour: isGrave ? INK.white : INK.accent })
    }
    const [before, end] = points.slice(-2)
    if (!before || !end) return
    const away = (before.y < end.y - radius ? 1.5 : -1) * Math.max(22, radius)
    drawPill(pen, arrival, { x: end.x, y: end.y + away }, INK.night, INK.accent)
  }
