import type { LegendItem } from '@api/story/player'
import { SWATCH, swatchOf } from '@formats/handbook/map/swatches'
import { INK, sans } from '@renderer/world/map/drawing/ink'
import { drawShapes } from '@renderer/world/map/drawing/shapes'

const [MARGIN, GAP, LINE, FONT] = [12, 18, 28, sans(13, 500)]

/** Sets the legend in lines of a given width. `draw` fills a band of `height` from the pen's origin. */
export function layOutLegend(pen: CanvasRenderingContext2D, legend: LegendItem[], width: number) {
  pen.font = FONT
  let [x, y] = [MARGIN, MARGIN]
  const placed = legend.map((item) => {
    const length = SWATCH + 6 + pen.measureText(item.label).width
    if (x > MARGIN && x + length > width - MARGIN) [x, y] = [MARGIN, y + LINE]
    const at = { x, y }
    x += length + GAP
    return { item, ...at }
  })
  const height = legend.length > 0 ? y + SWATCH + MARGIN : 0

  function draw(): void {
    Object.assign(pen, { fillStyle: INK.paper }).fillRect(0, 0, width, height)
    for (const { item, ...at } of placed) {
      pen.save()
      pen.translate(at.x, at.y)
      drawShapes(pen, swatchOf(item))
      Object.assign(pen, { font: FONT, fillStyle: INK.dark })
      Object.assign(pen, { textAlign: 'left', textBaseline: 'middle' })
      pen.fillText(item.label, SWATCH + 6, SWATCH / 2, width - 2 * MARGIN - SWATCH)
      pen.restore()
    }
  }
  return { height, draw }
}
