import { refuse } from '@api/base/errors'
import type { Place, placeApi } from '@api/world/place'
import { createRow, editRow, removeRow } from '@main/base/editing'
import type { Context, Handlers, View } from '@main/engine/context'
import { maps, places } from '@main/store/schema'
import { presentMaps } from '@main/story/player/world'
import { isKnownPlace, requireOnMap } from '../map/survey'
import { link, unlink } from './links'

const USUAL_PLACE = { glyph: 'village', renown: 'withHex', linkId: null } as const

const isInSight = (view: View, place: Place) =>
  isKnownPlace(view.rows, place) && presentMaps(view).some(({ id }) => id === place.mapId)

/** The far end takes the place's name, so it is hidden wherever it would give that name away. */
function entranceOn(context: Context, mapId: string, place: Place): string {
  const { cols, rows } = context.rows.get(maps, mapId)
  const { name, glyph, renown } = place
  const end = { ...USUAL_PLACE, mapId, hex: { col: cols >> 1, row: rows >> 1 }, name, glyph }
  const isSecret =
    renown === 'hidden' ||
    (renown === 'withHex' && !isInSight(context, place) && isInSight(context, { ...place, ...end }))
  return createRow(context, places, 'place', isSecret ? { ...end, renown: 'hidden' } : end).id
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
