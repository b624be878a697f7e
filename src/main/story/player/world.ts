import type { DocNode } from '@api/base/document'
import { refuse } from '@api/base/errors'
import { isFriendly } from '@api/play/group'
import type { PlayerFight } from '@api/story/player'
import { transformed } from '@formats/document/tree'
import type { QueryContext, View } from '@main/engine/context'
import { combatantsIn } from '@main/play/fight/fights'
import {
  areas,
  encounters,
  factions,
  fights,
  foes,
  groups,
  heroes,
  notes,
  people,
  places,
  quests,
  rumours,
  sightings,
} from '@main/store/schema'
import { isKnownPlace } from '@main/world/map/survey'
import { bodyOf } from '../note/handlers'
import { isTrashed, liveNotes } from '@main/base/note/trash'
import { isKnownEncounter } from './encounters'
import { foesMet } from './foes'
import { isKnownMap } from './map'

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
  if (group) return isFriendly(group) || rows.find(sightings, id) !== undefined
  const record = rows.find(people, id) ?? rows.find(factions, id) ?? rows.find(quests, id)
  if (record) return record.known && !('inNote' in record && record.inNote)
  if (typeof rows.find(rumours, id)?.heardAt === 'number') return true
  if (rows.find(foes, id)) return foesMet(context).some(({ foeId }) => foeId === id)
  return hero !== undefined && hero.status !== 'foe'
}

/** A reference to what the players do not know loses its name too. */
export const openPartOf = (view: QueryContext, body: DocNode): DocNode =>
  transformed(body, (node) => {
    if (node.type === 'secret' || node.type === 'private') return null
    if (node.type !== 'reference') return node
    const { id: to = '', label } = node.attrs ?? {}
    return label && isKnown(view, to)
      ? { type: 'reference', attrs: { id: to, label } }
      : { type: 'text', text: '…' }
  })

export function sharedBodyOf(view: QueryContext, id: string): DocNode {
  if (!view.rows.find(notes, id) || !isKnown(view, id)) refuse('stillSecret')
  return openPartOf(view, bodyOf(view, id))
}

export const withoutLinks = (body: DocNode): DocNode =>
  transformed(body, (node) =>
    node.type === 'reference' ? { type: 'text', text: node.attrs?.label ?? '' } : node,
  )
