import { refuse } from '@api/base/errors'
import type { Site } from '@api/base/fields'
import { isFriendly } from '@api/play/group'
import type { disclosureApi } from '@api/story/disclosure'
import { siteKey } from '@main/base/chronicle/record'
import type { Handlers, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { placed, standsAt } from '@main/play/group/groups'
import type { Row, Table, Writer } from '@main/store/rows'
import { groups, knownZones, maps, sightings, zones } from '@main/store/schema'
import { contains } from '@rules/hex/grid'
import { labelOf } from '@rules/hex/labels'

/** The hex that `siteKey` named; `null` if it is no longer on a map. */
export function siteNamed({ rows }: View, key: string): Site | null {
  const [, mapId = '', col, row] = /^(.+)\/(-?\d+),(-?\d+)$/.exec(key) ?? []
  const map = rows.find(maps, mapId)
  const hex = map && { col: Number(col) + map.grown.col, row: Number(row) + map.grown.row }
  return map && hex && contains(map, hex) ? { mapId, hex } : null
}

// A row outlives its zone or force, so that undoing a deletion finds it again.
export const disclosedZones = ({ rows }: View) =>
  rows.list(knownZones).flatMap(({ id, renown }) => {
    const zone = rows.find(zones, id)
    return zone ? { zone, renown } : []
  })

export const sightedForces = (view: View) =>
  view.rows.list(sightings).flatMap(({ id, site, at }) => {
    const force = view.rows.find(groups, id)
    if (force?.kind !== 'enemy' && force?.kind !== 'neutral') return []
    return { force, kind: force.kind, at, site: siteNamed(view, site) }
  })

function put<T extends Table>(
  rows: Writer,
  table: T,
  id: string,
  fields: Omit<Row<T>, 'id'> | null,
): void {
  const [row, isThere] = [{ ...fields, id } as Row<T>, rows.find(table, id)]
  if (fields && isThere) rows.update(table, id, row)
  else if (fields) rows.insert(table, row)
  else if (isThere) rows.remove(table, id)
}

export const disclosureHandlers: Handlers<typeof disclosureApi> = {
  'disclosure.list': (view) => ({
    zones: Object.fromEntries(disclosedZones(view).map(({ zone, renown }) => [zone.id, renown])),
    forces: Object.fromEntries(
      sightedForces(view).map(({ force, at, site }) => {
        const label = site ? labelOf(view.rows.get(maps, site.mapId), site.hex) : ''
        return [force.id, { at, label, stale: !site || !standsAt(force, site) }]
      }),
    ),
  }),

  'disclosure.setZone'(context, { id, renown }) {
    context.about(context.rows.get(zones, id).name)
    put(context.rows, knownZones, id, renown === 'hidden' ? null : { renown })
  },

  'disclosure.setForce'(context, { id, sighted }) {
    const force = context.rows.get(groups, id)
    context.about(force.name)
    if (isFriendly(force)) refuse('ownGroup')
    const sighting = sighted ? { site: siteKey(context, placed(force)), at: nowOf(context) } : null
    put(context.rows, sightings, id, sighting)
  },
}
