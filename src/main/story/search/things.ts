import { SEATED_KINDS } from '@api/story/note'
import type { Hit } from '@api/story/search'
import type { View } from '@main/engine/context'
import {
  deadlines,
  encounters,
  eventTables,
  factions,
  foes,
  groups,
  heroes,
  maps,
  notes,
  people,
  places,
  prepared,
  quests,
  rumours,
  sessions,
} from '@main/store/schema'
import { isTrashed } from '@main/base/note/trash'

export type Thing = Omit<Hit, 'excerpt'>

const BY_NAME = {
  hero: heroes,
  group: groups,
  person: people,
  faction: factions,
  quest: quests,
  rumour: rumours,
  table: eventTables,
  foe: foes,
  prepared,
  deadline: deadlines,
  session: sessions,
} as const

/** What an id names, whatever its kind. */
export function thingOf(view: View, id: string): Thing | null {
  const { rows } = view
  const [note, place, encounter] = [
    rows.find(notes, id),
    rows.find(places, id),
    rows.find(encounters, id),
  ]
  if (note) {
    const seat = SEATED_KINDS.includes(note.kind) && { inAtlas: true as const }
    return isTrashed(view, note) ? null : { kind: 'note', id, title: note.title, ...seat }
  }
  if (place)
    return { kind: 'place', id, title: place.name, site: { mapId: place.mapId, hex: place.hex } }
  if (encounter) return { kind: 'encounter', id, title: encounter.title }
  if (rows.find(heroes, id)?.status === 'foe')
    return thingOf(view, rows.list(foes, { sheetId: id })[0]?.id ?? '')
  for (const [kind, table] of Object.entries(BY_NAME)) {
    const row = rows.find(table, id)
    if (row && !('inNote' in row && row.inNote))
      return { kind: kind as keyof typeof BY_NAME, id, title: row.name ?? '' }
  }

  const [, mapId = '', col, row] = /^(.+)\/(-?\d+),(-?\d+)$/.exec(id) ?? []
  const map = rows.find(maps, mapId)
  return map
    ? {
        kind: 'hex',
        id,
        title: map.name,
        site: {
          mapId,
          hex: { col: Number(col) + map.grown.col, row: Number(row) + map.grown.row },
        },
      }
    : null
}
