import type { placeApi } from '@api/world/place'
import { createRow, editRow, removeRow } from '@main/base/editing'
import type { Handlers } from '@main/engine/context'
import { maps, places } from '@main/store/schema'
import { requireOnMap } from '../map/survey'
import { unlink } from './links'
import { removeRooms } from './rooms'

export const USUAL_PLACE = {
  glyph: 'village',
  renown: 'withHex',
  safe: false,
  linkId: null,
} as const

/** A link depends on what the groups can see, so `play` handles it. */
export const placeHandlers: Handlers<Omit<typeof placeApi, 'place.link'>> = {
  'place.list': ({ rows }) => rows.list(places),

  'place.create'(context, fields) {
    requireOnMap(context.rows.get(maps, fields.mapId), [fields.hex])
    return createRow(context, places, 'place', { ...USUAL_PLACE, ...fields })
  },

  'place.edit'(context, edit) {
    const { mapId, hex } = { ...context.rows.get(places, edit.id), ...edit.changes }
    requireOnMap(context.rows.get(maps, mapId), [hex])
    editRow(context, places, edit)
  },

  'place.remove'(context, { id }) {
    unlink(context.rows, id)
    removeRooms(context.rows, id)
    removeRow(context, places, id)
  },
}
