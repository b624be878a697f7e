import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Place } from '@api/world/place'
import { createRow } from '@main/base/editing'
import type { Context, View } from '@main/engine/context'
import { maps, places } from '@main/store/schema'
import { isKnownPlace } from '@main/world/map/survey'
import { USUAL_PLACE } from '@main/world/place/handlers'
import { link, unlink } from '@main/world/place/links'
import { presentMaps } from '../group/groups'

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

export function linkPlace(context: Context, { id, to }: ParsedInput<'place.link'>): void {
  const { rows } = context
  const place = rows.get(places, id)
  context.about(place.name)
  if (!to) return unlink(rows, id)
  const otherId = 'placeId' in to ? to.placeId : entranceOn(context, to.mapId, place)
  if (rows.get(places, otherId).mapId === place.mapId) refuse('sameMap')
  link(rows, id, otherId)
}
