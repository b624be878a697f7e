import type { Glyph } from '@api/base/glyphs'
import type { PlayerMap } from '@api/story/player'
import { clamp } from '@rules/arithmetic'
import type { Hex } from '@rules/hex/grid'
import type { Anchor } from '@rules/hex/lettering'
import { centreOf } from '@rules/hex/plane'
import { INK } from '../../map/ink'
import { isWithin, through, type Lens, type Shape } from './shapes'

export const TOKEN_INKS = {
  party: { fill: INK.accent, colour: INK.night },
  squad: { fill: INK.ally, colour: INK.white },
  enemy: { fill: INK.danger, colour: INK.white },
  neutral: { fill: INK.neutral, colour: INK.white },
}

/** A place or a token, where it stands in the frame. */
export interface Mark extends Anchor {
  kind: keyof typeof TOKEN_INKS | 'place'
  glyph: Glyph
  name: string
}

type Thing = Pick<Mark, 'kind' | 'glyph' | 'name'> & { hex: Hex }

const thingsOn = ({ places, groups, forces }: PlayerMap): Thing[] => [
  ...places.map((place): Thing => ({ ...place, kind: 'place' })),
  ...groups.map((group): Thing => ({ ...group, kind: group.isParty ? 'party' : 'squad' })),
  ...forces.map((force): Thing => ({ ...force, name: `${force.name}, ${force.seen}` })),
]

/** Those that share a hex stand side by side, in rows, so that none hides another. */
export function marksOf(map: PlayerMap, lens: Lens): Mark[] {
  const byHex = Map.groupBy(thingsOn(map), ({ hex }) => `${hex.col} ${hex.row}`)
  return [...byHex.values()].flatMap((sharing) => {
    const radius = clamp(lens.k * (sharing.length > 1 ? 0.46 : 0.58), 7, 30)
    const columns = Math.ceil(Math.sqrt(sharing.length))
    const lines = Math.ceil(sharing.length / columns)
    return sharing.flatMap(({ hex, kind, glyph, name }, index) => {
      const centre = through(lens, centreOf(map.layout, hex))
      const line = Math.floor(index / columns)
      const inLine = Math.min(columns, sharing.length - line * columns)
      const at = {
        x: centre.x + (2 * (index % columns) - inLine + 1) * radius,
        y: centre.y + (2 * line - lines + 1) * radius,
      }
      return isWithin(lens, at, radius) ? { ...at, radius, kind, glyph, name } : []
    })
  })
}

export function shapesOfMark({ x, y, radius, kind, glyph }: Mark): Shape[] {
  const at = { x, y }
  if (kind === 'place')
    return [{ kind: 'glyph', at, glyph, size: radius * 1.8, colour: INK.dark, halo: INK.paper }]
  const { fill, colour } = TOKEN_INKS[kind]
  return [
    { kind: 'disc', at, radius: radius - 1, fill },
    { kind: 'glyph', at, glyph, size: radius * 1.25, colour },
  ]
}
