import { lettered, type Area, type Combatant } from '@api/play/fight'
import type { Painter } from '@renderer/board/viewport'
import { drawDisc, drawGlyph, INK, sans, serif } from '@renderer/world/map/drawing/ink'
import { fillPainter, together } from '@renderer/world/map/drawing/marks'
import { clamp } from '@rules/arithmetic'
import type { Hex, Layout } from '@rules/hex/grid'
import { labelOf } from '@rules/hex/labels'
import { centreOf, type Point } from '@rules/hex/plane'
import type { Step } from '@rules/hex/reach'
import { shortNameOf } from '@wording/base/short-name'

/** What a game says of a token. */
export interface Standing {
  /** The share of its health that is left, in a game that has such a thing. */
  health: number | null
  down: boolean
  awaitsFate: boolean
  inHiding: boolean
}

/** A near hex is lit more brightly. */
export type Reach = Step & { near: boolean }

export interface Token extends Combatant {
  /** On the plane, in hex radii. */
  point: Point
  size: number
}

const SIDE_INKS = { party: INK.ally, enemy: INK.danger }
const LABELLED_FROM = 18

export function tokensOf(layout: Layout, combatants: Combatant[]): Token[] {
  const byHex = Map.groupBy(combatants, ({ hex }) => `${hex.col} ${hex.row}`)
  return [...byHex.values()].flatMap((sharing) =>
    sharing.map((combatant, index) => {
      const { x, y } = centreOf(layout, combatant.hex)
      const [angle, spread] = [(2 * Math.PI * index) / sharing.length, sharing.length > 1 ? 0.4 : 0]
      const point = { x: x + spread * Math.cos(angle), y: y + spread * Math.sin(angle) }
      return { ...combatant, point, size: spread ? 0.46 : 0.7 }
    }),
  )
}

export const groundPainter: Painter = (view) => {
  const hexes: Hex[] = []
  view.eachHex((hex) => hexes.push(hex))
  fillPainter(hexes, INK.blank, 1)(view)
}

export const areaPainter = (areas: Area[]): Painter =>
  together(
    ...areas.map(({ hexes, colour, kind }) =>
      fillPainter(hexes, colour, kind === 'obstacle' ? 0.88 : 0.45),
    ),
  )

export const gridPainter: Painter = (view) => {
  const [{ pen, radius }, board] = [view, lettered(view.grid)]
  Object.assign(pen, { strokeStyle: '#00000038', lineWidth: 1, fillStyle: '#00000090' })
  Object.assign(pen, {
    font: sans(clamp(radius * 0.3, 8, 12), 400),
    textAlign: 'center',
    textBaseline: 'middle',
  })
  view.eachHex((hex) => {
    pen.beginPath()
    view.trace(hex)
    pen.stroke()
    const { x, y } = view.centreOf(hex)
    if (radius >= LABELLED_FROM) pen.fillText(labelOf(board, hex), x, y - radius * 0.6)
  })
}

function drawFace(
  pen: CanvasRenderingContext2D,
  token: Token,
  at: Point,
  radius: number,
  portrait?: ImageBitmap,
) {
  if (portrait) {
    const side = Math.min(portrait.width, portrait.height)
    const [left, top] = [(portrait.width - side) / 2, (portrait.height - side) / 2]
    pen.save()
    pen.beginPath()
    pen.arc(at.x, at.y, Math.max(1, radius - 3), 0, 2 * Math.PI)
    pen.clip()
    pen.drawImage(
      portrait,
      left,
      top,
      side,
      side,
      at.x - radius,
      at.y - radius,
      2 * radius,
      2 * radius,
    )
    pen.restore()
  } else if (token.heroId) {
    Object.assign(pen, { font: serif(radius), fillStyle: INK.white })
    pen.fillText(Array.from(shortNameOf(token.name)).slice(0, 2).join(''), at.x, at.y + 1)
  } else drawGlyph(pen, token.glyph, at, { size: radius * 1.35, colour: INK.white })
}

interface Cast {
  tokens: Token[]
  standings: Record<string, Standing | undefined>
  portraits: Map<string, ImageBitmap>
  selectedId?: string
  targetIds?: string[]
}

export const castPainter =
  ({ tokens, standings, portraits, selectedId, targetIds = [] }: Cast): Painter =>
  (view) => {
    const { pen } = view
    Object.assign(pen, { textAlign: 'center', textBaseline: 'middle' })
    for (const token of tokens) {
      const [at, radius] = [view.onScreen(token.point), Math.max(6, token.size * view.radius)]
      const { health = null, down = false, inHiding = false } = standings[token.id] ?? {}
      const isOut = down || token.fate !== null
      if (token.id === selectedId) drawDisc(pen, at, radius + 4, INK.accent)
      if (targetIds.includes(token.id)) drawDisc(pen, at, radius + 4, INK.white, INK.danger)

      const isUnseen = token.hidden || inHiding
      pen.globalAlpha = isUnseen ? 0.62 : 1
      pen.setLineDash(isUnseen ? [4, 3] : [])
      drawDisc(pen, at, radius, isOut ? INK.neutral : SIDE_INKS[token.side])
      pen.setLineDash([])
      drawFace(pen, token, at, radius, portraits.get(token.portrait ?? ''))
      pen.globalAlpha = 1

      if (health !== null && health < 1 && !isOut) {
        const [left, top, width] = [at.x - radius, at.y + radius - 2, 2 * radius]
        Object.assign(pen, { fillStyle: INK.night }).fillRect(left, top, width, 6)
        Object.assign(pen, { fillStyle: INK.accent }).fillRect(
          left + 1,
          top + 1,
          (width - 2) * health,
          4,
        )
      }
      const number = /\s(\d{1,3})$/.exec(token.name)?.[1]
      if (!number || radius < 10) continue
      const corner = { x: at.x + radius * 0.8, y: at.y - radius * 0.7 }
      drawDisc(pen, corner, 7, INK.night)
      Object.assign(pen, { font: sans(10), fillStyle: INK.white }).fillText(
        number,
        corner.x,
        corner.y + 0.5,
      )
    }
  }
