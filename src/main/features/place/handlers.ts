import { refuse } from '@api/errors'
import type { Place, placeApi } from '@api/place'
import type { Context, Handlers } from '../../campaign/context'
import { maps, places } from '../../store/schema'
import { createRow, editRow, removeRow } from '../editing'
import { requireOnMap } from '../map/survey'
import { link, unlink } from './links'

const USUAL_PLACE = { glyph: 'village', renown: 'withHex', linkId: null } as const

function entranceOn(context: Context, mapId: string, { name, glyph }: Place): string {
  const { cols, rows } = context.rows.get(maps, mapId)
  const hex = { col: cols >> 1, row: rows >> 1 }
  return createRow(context, places, 'place', { ...USUAL_PLACE, mapId, hex, name, glyph }).id
}

export const placeHandlers: Handlers<typeof placeApi> = {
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

  'place.link'(context, { id, to }) {
    const { rows } = context
    const place = rows.get(places, id)
    context.about(place.name)
    if (!to) return unlink(rows, id)
    const otherId = 'placeId' in to ? to.placeId : entranceOn(context, to.mapId, place)
    if (rows.get(places, otherId).mapId === place.mapId) refuse('sameMap')
    link(rows, id, otherId)
  },

  'place.remove'(context, { id }) {
    unlink(context.rows, id)
    removeRow(context, places, id)
  },
}
