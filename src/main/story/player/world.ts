import type { DocNode } from '@api/base/document'
import { refuse } from '@api/base/errors'
import { isFriendly } from '@api/play/group'
import type { PlayerFight, PlayerMap } from '@api/story/player'
import { makeCells, parseCells, type Chunk } from '@api/world/map-cells'
import { transformed } from '@formats/document/tree'
import type { QueryContext, View } from '@main/engine/context'
import { combatantsIn } from '@main/play/fight/fights'
import { presentMaps, isPlaced } from '@main/play/group/groups'
import {
  areas,
  chunks,
  encounters,
  fights,
  groups,
  heroes,
  maps,
  notes,
  places,
  terrains,
} from '@main/store/schema'
import { isKnownPlace } from '@main/world/map/survey'
import { groupName } from '@wording/base/names'
import type { Translator } from '@wording/base/translator'
import { bodyOf } from '../note/handlers'
import { isTrashed, liveNotes } from '../note/trash'
import { isKnownEncounter } from './encounters'

const SEEN_LAYERS = ['terrain', 'road', 'river', 'revealed']

/** The players know the maps that they are on, and those where the open chronicle says that they have been. */
export const isKnownMap = (context: QueryContext, mapId: string): boolean =>
  presentMaps(context).some(({ id }) => id === mapId) || context.finder.posts.tellsOfMap(mapId)

function revealedChunks({ rows }: View, mapId: string): Chunk[] {
  const all = rows.list(chunks, { mapId }).filter(({ layer }) => SEEN_LAYERS.includes(layer))
  const masks = new Map(
    all
      .filter(({ layer }) => layer === 'revealed')
      .map(({ x, y, cells }) => [`${x} ${y}`, parseCells(cells)]),
  )
  return all.flatMap(({ layer, x, y, cells }) => {
    const mask = masks.get(`${x} ${y}`)
    return mask
      ? {
          layer,
          x,
          y,
          cells: makeCells(parseCells(cells).map((code, index) => (mask[index] ? code : 0))),
        }
      : []
  })
}

export function playerMap(view: QueryContext, translator: Translator, mapId: string): PlayerMap {
  const { rows } = view
  const { layout, cols, rows: height, numbering, backdrop } = rows.get(maps, mapId)
  if (!isKnownMap(view, mapId)) refuse('unknownMap')
  const seen = revealedChunks(view, mapId)
  const codes = new Set(
    seen.flatMap(({ layer, cells }) =>
      layer === 'terrain' ? [...new Set(parseCells(cells))] : [],
    ),
  )
  return {
    ...{ layout, cols, rows: height, numbering, backdrop, chunks: seen },
    terrains: rows
      .list(terrains)
      .flatMap(({ code, colour, glyph }) => (codes.has(code) ? { code, colour, glyph } : [])),
    places: rows
      .list(places, { mapId })
      .filter((place) => isKnownPlace(rows, place))
      .map(({ hex, name, glyph }) => ({ hex, name, glyph })),
    groups: rows
      .list(groups, { mapId })
      .filter(isPlaced)
      .filter(isFriendly)
      .map((group) => ({
        hex: group.hex,
        name: groupName(translator, group),
        glyph: group.glyph,
        isParty: group.kind === 'party',
      })),
  }
}

export function playerFight(view: View, fightId: string): PlayerFight {
  const { rows } = view
  if (!isKnownEncounter(view, rows.get(encounters, fightId))) refuse('stillSecret')
  const { layout, cols, rows: height, backdrop, round } = rows.get(fights, fightId)
  const seen = combatantsIn(view, fightId).filter(({ hidden }) => !hidden)
  return {
    ...{ layout, cols, rows: height, backdrop, round },
    areas: rows
      .list(areas, { fightId, secret: false })
      .map(({ id, name, kind, colour, cost, secret, hexes }) => ({
        id,
        name,
        kind,
        colour,
        cost,
        secret,
        hexes,
      })),
    combatants: seen.map(({ id, heroId, name, side, glyph, hex, hidden, fate }) => {
      return {
        id,
        heroId,
        name,
        side,
        glyph,
        hex,
        hidden,
        fate,
        portrait: heroId && rows.get(heroes, heroId).portrait,
      }
    }),
  }
}

export const sharedNotes = (view: View) => liveNotes(view, { shared: true })

export function isKnown(context: QueryContext, id: string): boolean {
  const { rows } = context
  const [note, place, group, hero] = [
    rows.find(notes, id),
    rows.find(places, id),
    rows.find(groups, id),
    rows.find(heroes, id),
  ]
  if (note) return note.shared && !isTrashed(context, note)
  if (place)
    return (
      isKnownPlace(rows, place) && (place.renown === 'heardOf' || isKnownMap(context, place.mapId))
    )
  return group ? isFriendly(group) : hero !== undefined && hero.status !== 'foe'
}

/** A reference to what the players do not know loses its name too. */
export function playerNote(view: QueryContext, id: string): DocNode {
  if (!view.rows.find(notes, id) || !isKnown(view, id)) refuse('stillSecret')
  return transformed(bodyOf(view, id), (node) => {
    if (node.type === 'secret' || node.type === 'private') return null
    if (node.type !== 'reference') return node
    return { type: 'text', text: (isKnown(view, node.attrs?.id ?? '') && node.attrs?.label) || '…' }
  })
}
