import type { ParsedInput } from '@api/base/endpoints'
import type { Created } from '@api/base/fields'
import type { Place, placeApi } from '@api/world/place'
import { createRow, editRow, removeRow } from '@main/base/editing'
import { addProse } from '@main/base/prose/handlers'
import type { Context, Handlers, View } from '@main/engine/context'
import { factions, maps, notes, places } from '@main/store/schema'
import { requireOnMap } from '../map/survey'
import { dropHolding } from './holding'
import { unlink } from './links'
import { removeRooms } from './rooms'
import { removeShops } from './shops'

export const USUAL_PLACE = {
  glyph: 'village',
  renown: 'withHex',
  safe: false,
  linkId: null,
  factionId: null,
  picture: null,
  noteId: null,
} as const

function requireNamed({ rows }: View, { factionId, noteId }: Partial<Place>): void {
  if (factionId) rows.get(factions, factionId)
  if (noteId) rows.get(notes, noteId)
}

export function createPlace(
  context: Context,
  { texts, ...fields }: ParsedInput<'place.create'>,
  subject?: string,
): Created {
  requireOnMap(context.rows.get(maps, fields.mapId), [fields.hex])
  requireNamed(context, fields)
  const made = createRow(context, places, 'place', { ...USUAL_PLACE, ...fields }, subject)
  addProse(context.rows, made.id, texts)
  return made
}

/** A link depends on what the groups can see, so `play` handles it. */
export const placeHandlers: Handlers<Omit<typeof placeApi, 'place.link'>> = {
  'place.list': ({ rows }) =>
    rows
      .list(places)
      .map((place) =>
        place.factionId && !rows.find(factions, place.factionId)
          ? { ...place, factionId: null }
          : place,
      ),

  'place.create': (context, fields) => createPlace(context, fields),

  'place.edit'(context, edit) {
    const { mapId, hex } = { ...context.rows.get(places, edit.id), ...edit.changes }
    requireOnMap(context.rows.get(maps, mapId), [hex])
    requireNamed(context, edit.changes)
    editRow(context, places, edit)
  },

  'place.remove'(context, { id }) {
    unlink(context.rows, id)
    removeRooms(context.rows, id)
    removeShops(context.rows, id)
    dropHolding(context, id)
    removeRow(context, places, id)
  },
}
