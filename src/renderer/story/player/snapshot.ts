import { Viewport } from '@renderer/board/viewport'
import { centreOf } from '@rules/hex/plane'
import type { Scene } from './drawing'
import { layOutLegend } from './legend'

const [LONGEST_SIDE, LARGEST_RADIUS, MARGIN, LEGEND_WIDTH] = [2400, 44, 2, 1000]

/** What the forum takes as an attachment. */
const JPEG_BYTES = 500_000

function boardOf({ grid, painter, hexes }: Scene, scale: number): HTMLCanvasElement {
  const centres = (hexes.length > 0 ? hexes : [{ col: 0, row: 0 }]).map((hex) =>
    centreOf(grid.layout, hex),
  )
  const spanOf = (axis: 'x' | 'y') => {
    const [least, most] = [Math.min, Math.max].map((pick) =>
      centres.reduce((best, each) => pick(best, each[axis]), centres[0]?.[axis] ?? 0),
    )
    return { from: (least ?? 0) - MARGIN, length: (most ?? 0) - (least ?? 0) + 2 * MARGIN }
  }
  const [across, down] = [spanOf('x'), spanOf('y')]
  const k = scale * Math.min(LARGEST_RADIUS, LONGEST_SIDE / Math.max(across.length, down.length))
  const size = { width: Math.ceil(across.length * k), height: Math.ceil(down.length * k) }
  const canvas = Object.assign(document.createElement('canvas'), size)
  const pen = canvas.getContext('2d')
  if (pen)
    painter(
      new Viewport(
        pen,
        grid,
        { x: -across.from * k, y: -down.from * k, k },
        { ...size, density: 1 },
      ),
    )
  return canvas
}

/** The legend goes under the board, and grows with it so that it reads in a shrunken picture. */
function drawn(scene: Scene, scale: number): HTMLCanvasElement {
  const [board, canvas] = [boardOf(scene, scale), document.createElement('canvas')]
  const pen = canvas.getContext('2d')
  if (!pen) return board
  const zoom = Math.max(1, board.width / LEGEND_WIDTH)
  const legend = layOutLegend(pen, scene.legend, board.width / zoom)
  Object.assign(canvas, { width: board.width, height: board.height + legend.height * zoom })
  pen.drawImage(board, 0, 0)
  pen.setTransform(zoom, 0, 0, zoom, 0, board.height)
  legend.draw()
  return canvas
}

const base64Of = (canvas: HTMLCanvasElement, type: string, quality?: number) =>
  canvas.toDataURL(type, quality).replace(/^[^,]*,/, '')

/** A JPEG loses quality first, and then size, until it fits. */
export async function snapshotOf(scene: Scene, type: 'png' | 'jpg'): Promise<string> {
  await Promise.all([...document.fonts].map((font) => font.load()))
  if (type === 'png') return base64Of(drawn(scene, 1), 'image/png')
  for (let scale = 1; ; scale *= 0.8) {
    const canvas = drawn(scene, scale)
    for (const quality of [0.9, 0.75, 0.6]) {
      const base64 = base64Of(canvas, 'image/jpeg', quality)
      if (base64.length * 0.75 < JPEG_BYTES) return base64
    }
  }
}
