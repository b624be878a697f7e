import outlines from 'virtual:glyphs'
import type { Glyph } from '@api/base/glyphs'
import { INK } from '@formats/map/ink'
import type { Point } from '@rules/hex/plane'

export { INK }

export const FOG_OPACITY = 0.52

export const sans = (size: number, weight = 600) => `${weight} ${size}px "Golos Text Variable"`
export const serif = (size: number) => `700 ${size}px "Alegreya Variable"`

type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D

const GLYPH_BOX = 512
const paths = new Map<Glyph, Path2D>()

export function drawGlyph(
  pen: Pen,
  glyph: Glyph,
  { x, y }: Point,
  style: { size: number; colour: string; halo?: string },
): void {
  const path = paths.get(glyph) ?? new Path2D(outlines[glyph])
  paths.set(glyph, path)
  const scale = style.size / GLYPH_BOX
  pen.save()
  pen.translate(x - style.size / 2, y - style.size / 2)
  pen.scale(scale, scale)
  if (style.halo) {
    Object.assign(pen, { strokeStyle: style.halo, lineWidth: 3 / scale, lineJoin: 'round' })
    pen.stroke(path)
  }
  pen.fillStyle = style.colour
  pen.fill(path)
  pen.restore()
}

export function drawDisc(pen: Pen, { x, y }: Point, radius: number, fill: string, rim = INK.night) {
  pen.beginPath()
  pen.arc(x, y, radius, 0, 2 * Math.PI)
  Object.assign(pen, { fillStyle: fill, strokeStyle: rim, lineWidth: 2 })
  pen.fill()
  pen.stroke()
}

export function drawPill(pen: Pen, text: string, { x, y }: Point, fill: string, colour: string) {
  Object.assign(pen, { font: sans(12), textAlign: 'center', textBaseline: 'middle' })
  const [width, height] = [pen.measureText(text).width + 18, 21]
  pen.beginPath()
  pen.roundRect(x - width / 2, y - height / 2, width, height, height / 2)
  pen.fillStyle = fill
  pen.fill()
  pen.fillStyle = colour
  pen.fillText(text, x, y + 0.5)
}

export function drawLine(pen: Pen, points: Point[], width: number, colour: string): void {
  pen.beginPath()
  for (const { x, y } of points) pen.lineTo(x, y)
  Object.assign(pen, { lineWidth: width, strokeStyle: colour, lineJoin: 'round', lineCap: 'round' })
  pen.stroke()
}
