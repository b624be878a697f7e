import type { Terrain } from '@api/world/terrain'
import type { Painter, Viewport } from '@renderer/board/viewport'
import { isFlatTopped } from '@rules/hex/grid'
import { labelOf } from '@rules/hex/labels'
import { centreOf, pitchOf } from '@rules/hex/plane'
import { drawGlyph, FOG_OPACITY, INK, sans } from './ink'
import { LEAST_DETAILED_RADIUS, type Ground } from './land'

const LEAST_RADIUS = { glyph: 11, number: 22 }
/** How much of the picture a painted terrain hides. */
const TINT_OPACITY = 0.35

interface Look {
  terrain: Pick<Terrain, 'colour' | 'glyph'> | undefined
  fogged: boolean
  overPicture: boolean
}

function lookOf({ terrains, picture }: Ground, code: number, fogged: boolean): Look {
  return { terrain: terrains.get(code), fogged, overPicture: picture !== undefined }
}

const opacityOf = ({ terrain, overPicture }: Look) =>
  overPicture ? (terrain ? TINT_OPACITY : 0) : 1

/** A hex is drawn once for each look and zoom, and then stamped. */
function makeStamp(view: Viewport, look: Look): ImageBitmap {
  const { terrain, fogged, overPicture } = look
  const { radius, corners, size } = view
  const side = Math.ceil(2 * (radius + 2) * size.density)
  const canvas = new OffscreenCanvas(side, side)
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('There is no 2D canvas')
  pen.setTransform(size.density, 0, 0, size.density, side / 2, side / 2)
  const outline = new Path2D()
  for (const { x, y } of corners) outline.lineTo(x, y)
  outline.closePath()

  pen.fillStyle = pen.strokeStyle = terrain?.colour ?? INK.blank
  pen.globalAlpha = opacityOf(look)
  pen.fill(outline)
  pen.globalAlpha = 1
  if (overPicture) pen.clip(outline)
  else {
    // Stamps land on whole pixels, so each is a little larger than its hex, and no gap shows.
    pen.lineWidth = 1.5
    pen.stroke(outline)
    pen.globalCompositeOperation = 'source-atop'
  }
  if (terrain?.glyph && radius >= LEAST_RADIUS.glyph) {
    drawGlyph(
      pen,
      terrain.glyph,
      { x: 0, y: radius * 0.1 },
      { size: radius * 0.9, colour: INK.relief },
    )
  }
  Object.assign(pen, { lineWidth: 1, strokeStyle: overPicture ? '#000000b0' : '#2a24152e' })
  pen.stroke(outline)
  if (fogged) {
    Object.assign(pen, { globalAlpha: FOG_OPACITY, fillStyle: INK.fog })
    pen.fillRect(-side, -side, 2 * side, 2 * side)
  }
  return canvas.transferToImageBitmap()
}

function shadeOf(look: Look): number[] {
  const channel = (of: string, at: number) => parseInt(of.slice(at, at + 2), 16)
  const fog = look.fogged ? FOG_OPACITY : 0
  const [colour, land] = [look.terrain?.colour ?? INK.blank, opacityOf(look) * (1 - fog)]
  const mixed = (at: number) =>
    (channel(colour, at) * land + channel(INK.fog, at) * fog) / (land + fog || 1)
  return [mixed(1), mixed(3), mixed(5), 255 * (land + fog)]
}

/** The whole map at two pixels a hex, so that every other line can stand half a hex off. */
function makeOverview(land: Ground): OffscreenCanvas {
  const { map, layers } = land
  const isFlat = isFlatTopped(map.layout)
  const [width, height] = isFlat ? [map.cols, 2 * map.rows + 1] : [2 * map.cols + 1, map.rows]
  const image = new ImageData(width, height)
  const pixels = new Uint32Array(image.data.buffer)
  const shades = new Map<number, number>()
  const shifted = map.layout.startsWith('odd') ? 1 : 0

  for (const [index, code] of layers.terrain.entries()) {
    const [col, row] = [index % map.cols, Math.floor(index / map.cols)]
    const fogged = !layers.revealed[index]
    const look = 2 * code + Number(fogged)
    if (!shades.has(look)) {
      const bytes = new Uint8ClampedArray(shadeOf(lookOf(land, code, fogged)))
      shades.set(look, new Uint32Array(bytes.buffer)[0] ?? 0)
    }
    const shift = Number((isFlat ? col : row) % 2 === shifted)
    const at = isFlat ? (2 * row + shift) * width + col : row * width + 2 * col + shift
    pixels[at] = pixels[at + (isFlat ? width : 1)] = shades.get(look) ?? 0
  }
  const canvas = new OffscreenCanvas(width, height)
  canvas.getContext('2d')?.putImageData(image, 0, 0)
  return canvas
}

function drawOverview({ pen, grid, camera }: Viewport, overview: OffscreenCanvas): void {
  const pitch = pitchOf(grid.layout)
  const isFlat = isFlatTopped(grid.layout)
  const unshifted = grid.layout.startsWith('odd') ? 0 : 1
  const anchor = centreOf(
    grid.layout,
    isFlat ? { col: unshifted, row: 0 } : { col: 0, row: unshifted },
  )
  const [left, top] = [(isFlat ? 0 : anchor.x) - pitch.x / 2, (isFlat ? anchor.y : 0) - pitch.y / 2]
  pen.imageSmoothingEnabled = camera.k < 2
  pen.drawImage(
    overview,
    camera.x + left * camera.k,
    camera.y + top * camera.k,
    (overview.width * pitch.x * camera.k) / (isFlat ? 1 : 2),
    (overview.height * pitch.y * camera.k) / (isFlat ? 2 : 1),
  )
}

export function terrainPainter(land: Ground): Painter {
  const { layers } = land
  const stamps = new Map<number, ImageBitmap>()
  let stampedAt = 0
  let overview: OffscreenCanvas | undefined

  return (view) => {
    const { pen, radius, size } = view
    if (radius < LEAST_DETAILED_RADIUS) return drawOverview(view, (overview ??= makeOverview(land)))
    if (stampedAt !== radius * size.density) stamps.clear()
    stampedAt = radius * size.density

    pen.save()
    pen.resetTransform()
    view.eachHex((hex, index) => {
      const [code, fogged] = [layers.terrain[index] ?? 0, !layers.revealed[index]]
      const look = 2 * code + Number(fogged)
      const stamp = stamps.get(look) ?? makeStamp(view, lookOf(land, code, fogged))
      stamps.set(look, stamp)
      const { x, y } = view.centreOf(hex)
      const corner = (centre: number) => Math.round(centre * size.density - stamp.width / 2)
      pen.drawImage(stamp, corner(x), corner(y))
    })
    pen.restore()
  }
}

export const numberPainter =
  ({ map, layers }: Ground): Painter =>
  (view) => {
    const { pen, radius } = view
    if (radius < LEAST_RADIUS.number) return
    const font = sans(Math.min(13, Math.round(radius * 0.29)), 400)
    Object.assign(pen, { font, textAlign: 'center', textBaseline: 'middle' })
    view.eachHex((hex, index) => {
      const { x, y } = view.centreOf(hex)
      pen.fillStyle = layers.revealed[index] ? '#2a2415a0' : '#ffffff60'
      pen.fillText(labelOf(map, hex), x, y - radius * 0.62)
    })
  }
