import { middleOf, type Face, type Label, type Shape } from '@formats/handbook/map/shapes'
import { drawDisc, drawGlyph, sans, serif } from './ink'

type Pen = CanvasRenderingContext2D

const fontOf = ({ family, size }: Face) => (family === 'serif' ? serif(size) : sans(size))

export function widthOf(pen: Pen, text: string, face: Face): number {
  pen.font = fontOf(face)
  return pen.measureText(text).width
}

function drawLabel(pen: Pen, { text, face, box, colour, backing }: Label): void {
  const [{ x, y }, height] = [middleOf(box), box.bottom - box.top]
  Object.assign(pen, { font: fontOf(face), textAlign: 'center', textBaseline: 'middle' })
  Object.assign(pen, { fillStyle: backing.colour, strokeStyle: backing.colour, lineWidth: 3.5 })
  if (backing.kind === 'halo') pen.strokeText(text, x, y)
  else {
    pen.beginPath()
    pen.roundRect(box.left, box.top, box.right - box.left, height, height / 2)
    pen.fill()
  }
  pen.fillStyle = colour
  pen.fillText(text, x, y)
}

function drawPath(pen: Pen, { outline, fill, stroke }: Shape & { kind: 'path' }): void {
  const path = new Path2D(outline)
  if (fill) Object.assign(pen, { fillStyle: fill }).fill(path)
  if (!stroke) return
  pen.setLineDash(stroke.dash ?? [])
  Object.assign(pen, { strokeStyle: stroke.colour, lineWidth: stroke.width }).stroke(path)
  pen.setLineDash([])
}

export function drawShapes(pen: Pen, shapes: Shape[]): void {
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round' })
  for (const shape of shapes) {
    if (shape.kind === 'label') drawLabel(pen, shape)
    else if (shape.kind === 'path') drawPath(pen, shape)
    else if (shape.kind === 'disc') drawDisc(pen, shape.at, shape.radius, shape.fill)
    else drawGlyph(pen, shape.glyph, shape.at, shape)
  }
}
