import type { Painter } from '@renderer/board/viewport'
import { clamp } from '@rules/arithmetic'
import { drawGlyph, INK, serif } from './ink'
import type { Ground } from './land'

export const placePainter =
  ({ places }: Ground): Painter =>
  (view) => {
    const { pen, radius } = view
    const size = clamp(radius * 1.05, 12, 64)
    const font = serif(Math.round(clamp(radius * 0.54, 13, 22)))
    const taken: DOMRect[] = []

    for (const { hex, glyph, name, renown } of places.filter((place) => view.shows(place.hex))) {
      const centre = view.centreOf(hex)
      const colour = renown === 'hidden' ? INK.danger : INK.dark
      drawGlyph(pen, glyph, centre, { size, colour, halo: INK.paper })
      Object.assign(pen, { font, textAlign: 'center', textBaseline: 'top', lineJoin: 'round' })
      const { width } = pen.measureText(name)
      const box = new DOMRect(centre.x - width / 2, centre.y + size * 0.58, width, 16)
      const overlaps = (other: DOMRect) =>
        box.left < other.right &&
        box.right > other.left &&
        box.top < other.bottom &&
        box.bottom > other.top
      if (taken.some(overlaps)) continue
      taken.push(box)
      Object.assign(pen, { strokeStyle: INK.paper, lineWidth: 4, fillStyle: colour })
      pen.strokeText(name, centre.x, box.top)
      pen.fillText(name, centre.x, box.top)
    }
  }
