import type { GroupView } from '@api/play/group'
import type { Painter } from '@renderer/board/viewport'
import { drawDisc, drawGlyph, drawLine, drawPill, INK } from '@renderer/world/map/drawing/ink'
import { clamp } from '@rules/arithmetic'
import type { Hex, Layout } from '@rules/hex/grid'
import { centreOf, type Point } from '@rules/hex/plane'

const COLOURS = { party: INK.accent, squad: INK.ally, enemy: INK.danger, neutral: INK.neutral }

export interface Token {
  group: GroupView
  hex: Hex
  /** On the plane, in hex radii. */
  point: Point
  size: number
}

/** Groups that share a hex stand in a ring inside it. */
export function tokensOf(layout: Layout, groups: GroupView[]): Token[] {
  const placed = groups.flatMap((group) => (group.hex ? { group, hex: group.hex } : []))
  const byHex = Map.groupBy(placed, ({ hex }) => `${hex.col} ${hex.row}`)
  return [...byHex.values()].flatMap((together) =>
    together.map(({ group, hex }, index) => {
      const { x, y } = centreOf(layout, hex)
      const angle = Math.PI * (1 + (2 * index) / together.length)
      const spread = together.length > 1 ? 0.46 : 0
      const point = { x: x + spread * Math.cos(angle), y: y + spread * Math.sin(angle) }
      return { group, hex, point, size: spread ? 0.44 : group.kind === 'party' ? 0.66 : 0.56 }
    }),
  )
}

export const tokenAt = <Piece extends Pick<Token, 'point' | 'size'>>(
  tokens: Piece[],
  { x, y }: Point,
) => tokens.findLast(({ point, size }) => Math.hypot(point.x - x, point.y - y) <= size)

/** The route of a crossing lies on the other map. */
const hasRouteHere = ({ route, order, mapId }: GroupView) =>
  route.length > 0 && (order?.task.kind !== 'passage' || (order.task.mapId ?? mapId) === mapId)

export const orderPainter =
  (tokens: Token[]): Painter =>
  (view) => {
    view.pen.setLineDash([1, 8])
    for (const { group, hex } of tokens.filter((token) => hasRouteHere(token.group))) {
      const points = [hex, ...group.route].map((each) => view.centreOf(each))
      drawLine(view.pen, points, 4, group.kind === 'party' ? INK.dark : COLOURS[group.kind])
    }
    view.pen.setLineDash([])
    for (const { group } of tokens) {
      for (const [index, { mapId, to }] of group.queue.entries()) {
        if (to && mapId === group.mapId)
          drawPill(view.pen, String(index + 1), view.centreOf(to), COLOURS[group.kind], INK.white)
      }
    }
  }

export const tokenPainter =
  (tokens: Token[], selectedId: string): Painter =>
  ({ pen, camera }) => {
    for (const { group, point, size } of tokens.toReversed()) {
      const centre = { x: camera.x + point.x * camera.k, y: camera.y + point.y * camera.k }
      const radius = clamp(size * camera.k, 8, 34)
      const isParty = group.kind === 'party'
      if (group.id === selectedId) drawDisc(pen, centre, radius + 3, INK.white, '#00000055')
      drawDisc(pen, centre, radius, COLOURS[group.kind])
      drawGlyph(pen, group.glyph, centre, {
        size: radius * 1.3,
        colour: isParty ? INK.night : INK.white,
      })

      const badge = group.heldBy ? 'swords' : group.camp && 'campfire'
      if (!badge || radius < 12) continue
      const corner = { x: centre.x + radius * 0.8, y: centre.y - radius * 0.8 }
      drawDisc(pen, corner, 9, group.heldBy ? INK.danger : INK.night)
      drawGlyph(pen, badge, corner, { size: 12, colour: INK.white })
    }
  }
