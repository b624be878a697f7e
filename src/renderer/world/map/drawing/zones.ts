import type { Zone } from '@api/world/zone'
import type { Painter, Viewport } from '@renderer/board/viewport'
import { contains, indexOf, neighbours, type Hex } from '@rules/hex/grid'
import type { Point } from '@rules/hex/plane'
import { drawPill, INK } from './ink'
import { LEAST_DETAILED_RADIUS, type Land } from './land'

interface Border {
  hex: Hex
  direction: number
}

/** Worked out once for the whole map, since borders are few and hexes many. */
function bordersOf({ map, layers: { zone } }: Land): Border[] {
  const borders: Border[] = []
  const { cols } = map
  const around = [-1, 1, -cols - 1, -cols, -cols + 1, cols - 1, cols, cols + 1]
  for (let index = 0; index < zone.length; index++) {
    const code = zone[index] ?? 0
    if (code === 0 || around.every((step) => (zone[index + step] ?? code) >= code)) continue
    const hex = { col: index % cols, row: Math.floor(index / cols) }
    for (const [direction, next] of neighbours(map.layout, hex).entries()) {
      if (contains(map, next) && (zone[indexOf(map, next)] ?? 0) < code)
        borders.push({ hex, direction })
    }
  }
  return borders
}

export function borderPainter(land: Land): Painter {
  const borders = bordersOf(land)
  return (view) => {
    const { pen, radius } = view
    pen.beginPath()
    for (const { hex, direction } of borders) {
      if (!view.shows(hex)) continue
      const [from, to] = view.sideOf(view.centreOf(hex), direction)
      pen.moveTo(from.x, from.y)
      pen.lineTo(to.x, to.y)
    }
    const lineWidth = Math.max(1.5, Math.min(3, radius / 11))
    Object.assign(pen, { strokeStyle: INK.danger, lineWidth, lineCap: 'butt' })
    if (radius >= LEAST_DETAILED_RADIUS) pen.setLineDash([radius / 5, radius / 7.5])
    pen.stroke()
    pen.setLineDash([])
  }
}

/** Each zone's label stands on the hex of it that is nearest the middle of its lowest part in view. */
function labelSpots(view: Viewport, codes: Uint16Array): Map<number, Point> {
  const { first, last, size, grid, radius } = view
  const step = Math.ceil(LEAST_DETAILED_RADIUS / radius)
  const lowest = new Map<number, { row: number; points: Point[] }>()
  for (let row = last.row; row >= first.row; row -= step) {
    for (let col = first.col; col <= last.col; col += step) {
      const code = codes[row * grid.cols + col]
      if (!code || (lowest.get(code)?.row ?? row) !== row) continue
      const point = view.centreOf({ col, row })
      const isClear = point.x > 50 && point.x < size.width - 90 && point.y < size.height - 56
      if (isClear) lowest.set(code, { row, points: [...(lowest.get(code)?.points ?? []), point] })
    }
  }
  return new Map(
    [...lowest].flatMap(([code, { points }]) => {
      const middle = points[points.length >> 1]
      return middle ? [[code, middle]] : []
    }),
  )
}

export const zoneLabelPainter =
  ({ layers, zones }: Land, labelOf: (zone: Zone) => string): Painter =>
  (view) => {
    for (const [code, point] of view.strip ? [] : labelSpots(view, layers.zone)) {
      const zone = zones.get(code)
      if (zone)
        drawPill(view.pen, labelOf(zone), point, zone.safe ? INK.safe : INK.danger, INK.white)
    }
  }

/** Tints one zone, for the GM who is painting it. */
export const zoneTintPainter =
  ({ layers }: Land, code: number): Painter =>
  (view) => {
    if (view.radius < LEAST_DETAILED_RADIUS) return
    view.pen.fillStyle = '#c2303f55'
    view.eachHex((hex, index) => {
      if (layers.zone[index] !== code) return
      view.pen.beginPath()
      view.trace(hex)
      view.pen.fill()
    })
  }
