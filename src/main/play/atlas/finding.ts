import type { Stop } from '@api/play/clock'
import type { Context } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { places } from '@main/store/schema'
import type { PlacedGroup } from '../group/groups'
import { isFirstVisit } from '../group/visits'

/** A party that rides into a keyed hex for the first time waits there, so that the GM can tell of it. */
export function comeUponPlaces(context: Context, group: PlacedGroup): Stop[] {
  const { kind, mapId, hex, route } = group
  if (kind !== 'party' || !rulesOf(context).stopsAtPlaces) return []
  const here = context.rows.list(places, { mapId, hex })
  const isNew = here.length > 0 && isFirstVisit(context, 'place', group)
  return isNew && route.length > 0
    ? here.map(({ name }) => ({ reason: 'place', subject: name }))
    : []
}
