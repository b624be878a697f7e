import type { Site } from '@api/base/fields'
import { USUAL_CLIMATE } from '@api/play/weather'
import type { View } from '@main/engine/context'
import { campaignOf } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { climates } from '@main/store/schema'
import { Survey } from '@main/world/map/survey'
import { TEMPERATE } from '@rules/crusade/weather'

export type ClimateRow = Row<typeof climates>

export const stockClimate = (view: View): ClimateRow => ({
  id: USUAL_CLIMATE,
  name: null,
  rows: TEMPERATE,
  mapIds: [],
  zoneIds: [],
  seed: campaignOf(view).uid,
})

export const getClimate = (view: View, id: string): ClimateRow =>
  id === USUAL_CLIMATE
    ? (view.rows.find(climates, id) ?? stockClimate(view))
    : view.rows.get(climates, id)

export const allClimates = (view: View): ClimateRow[] => [
  getClimate(view, USUAL_CLIMATE),
  ...view.rows.list(climates).filter(({ id }) => id !== USUAL_CLIMATE),
]

/** That of the hex's zone, else that of its map, else the usual one. */
export function climateAt(view: View, site: Site | null): ClimateRow {
  const all = view.rows.list(climates)
  const isZoned = site && all.some(({ zoneIds }) => zoneIds.length > 0)
  const zone = isZoned ? new Survey(view, site.mapId).zoneAt(site.hex) : undefined
  return (
    all.find(({ zoneIds }) => zone && zoneIds.includes(zone.id)) ??
    all.find(({ mapIds }) => site && mapIds.includes(site.mapId)) ??
    getClimate(view, USUAL_CLIMATE)
  )
}
