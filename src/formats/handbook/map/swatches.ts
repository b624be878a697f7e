import type { LegendItem } from '@api/story/player'
import { range } from '@rules/arithmetic'
import { cornerOf } from '@rules/hex/plane'
import { INK } from '../../map/ink'
import { pennantOf, siegeRingOf } from './holdings'
import { borderLine, trailLine } from './lines'
import { TOKEN_INKS } from './marks'
import { lineThrough, through, type Shape } from './shapes'

/** The side of a swatch's square. */
export const SWATCH = 22

/** What fog makes of a blank hex. */
export const UNEXPLORED = '#787472'

const at = { x: SWATCH / 2, y: SWATCH / 2 }
const corners = range(6).map((each) => through({ ...at, k: 9 }, cornerOf('odd-q', each)))
const HEX = `${lineThrough(corners)}Z`
const BEND = 'M3 15Q11 15 11 11T19 7'

const hex = (fill: string): Shape => ({
  kind: 'path',
  outline: HEX,
  fill,
  stroke: { colour: '#00000040', width: 1 },
})
const way = (colour: string, width: number): Shape => ({
  kind: 'path',
  outline: BEND,
  stroke: { colour, width },
})

/** The little picture before a line of the legend. */
export function swatchOf({ sign, colour = INK.blank, glyph }: LegendItem): Shape[] {
  switch (sign) {
    case 'terrain':
      return [
        hex(colour),
        ...(glyph ? [{ kind: 'glyph', at, glyph, size: 12, colour: '#2a241590' } as const] : []),
      ]
    case 'zone':
      return borderLine(HEX, colour, 2.5)
    case 'fog':
      return [hex(UNEXPLORED)]
    case 'scale':
      return [hex(INK.paper)]
    case 'road':
      return [way(INK.road, 4), way(INK.paving, 1.8)]
    case 'river':
      return [way(INK.river, 4)]
    case 'trail':
      return trailLine('M3 11H19', 2.5)
    case 'held.ours':
      return pennantOf('ours', at, SWATCH - 4)
    case 'held.enemy':
      return pennantOf('enemy', at, SWATCH - 4)
    case 'held.neutral':
      return pennantOf('neutral', at, SWATCH - 4)
    case 'siege':
      return siegeRingOf(at, 8)
    default:
      return [{ kind: 'disc', at, radius: 8, fill: TOKEN_INKS[sign].fill }]
  }
}
