import { refuse } from '@api/base/errors'
import type { Region, RegionSummary } from '@api/story/stock'
import type { Zone } from '@api/world/zone'
import type { View } from '@main/engine/context'
import { peopleOf } from '@main/play/atlas/people'
import { eventTables, factions, foes, places, terrains, zones } from '@main/store/schema'
import { CellLayer } from '@main/world/map/cells'
import { requireOnMap, Survey } from '@main/world/map/survey'
import { shelfOf, tablesFor } from '@main/world/table/shelf'
import { allHexes, indexOf, type Hex } from '@rules/hex/grid'
import { MAX_STOCKED_HEXES, type Ground, type Spot } from '@rules/stocking/ground'

const SETTLED = ['city', 'village']

/** A region's hexes in the map's order, however they were picked, each with its zone. */
export function hexesOf(view: View, region: Region): { hex: Hex; zone: Zone | undefined }[] {
  const survey = new Survey(view, region.mapId)
  const { map } = survey
  if (region.zoneId) view.rows.get(zones, region.zoneId)
  requireOnMap(map, region.hexes ?? [])
  const picked = region.hexes && new Set(region.hexes.map((hex) => indexOf(map, hex)))
  const hexes = allHexes(map).filter(
    (hex, index) =>
      (picked?.has(index) ?? true) && (!region.zoneId || survey.zoneAt(hex)?.id === region.zoneId),
  )
  if (hexes.length > MAX_STOCKED_HEXES) refuse('stock.tooLarge', { limit: MAX_STOCKED_HEXES })
  return hexes.map((hex) => ({ hex, zone: survey.zoneAt(hex) }))
}

function spotsOf(view: View, region: Region): Spot[] {
  const { mapId } = region
  const survey = new Survey(view, mapId)
  const ways = (['road', 'river'] as const).map((layer) => new CellLayer(view.rows, mapId, layer))
  const taken = new Set(
    view.rows.list(places, { mapId }).map(({ hex }) => indexOf(survey.map, hex)),
  )
  return hexesOf(view, region).flatMap(({ hex, zone }) => {
    const terrain = survey.terrainAt(hex)
    if (terrain?.passable === false || taken.has(indexOf(survey.map, hex))) return []
    return {
      hex,
      terrainId: terrain?.id ?? null,
      danger: zone?.safe ? 0 : (zone?.maxRating ?? region.danger),
      onWay: ways.some((layer) => layer.get(hex) > 0),
    }
  })
}

export const lacksTable = (zone: Zone | undefined): zone is Zone =>
  zone !== undefined && !zone.safe && zone.tableId === null

const known = ({ id, name }: { id: string; name: string }) => ({ id, name })

export function summaryOf(view: View, region: Region): RegionSummary {
  const hexes = hexesOf(view, region)
  return {
    emptyHexes: spotsOf(view, region).length,
    unzoned: hexes.filter(({ zone }) => !zone).length,
    untabled: hexes.filter(({ zone }) => lacksTable(zone)).length,
    purposes: [...new Set(view.rows.list(eventTables).flatMap(({ purpose }) => purpose ?? []))],
    encounterTables: tablesFor(view, 'encounters').map(known),
  }
}

export function groundOf(view: View, region: Region): Ground {
  const { rows } = view
  const { layout, cols, rows: lines } = new Survey(view, region.mapId).map
  const shelf = shelfOf(view)
  return {
    grid: { layout, cols, rows: lines },
    spots: spotsOf(view, region),
    places: rows.list(places, { mapId: region.mapId }).map((place) => ({
      ...known(place),
      hex: place.hex,
      isSettlement: SETTLED.includes(place.glyph) && place.renown !== 'hidden',
    })),
    factions: rows.list(factions).map(known),
    foes: rows.list(foes).map(known),
    takenNames: [...rows.list(places), ...peopleOf(view)].map(({ name }) => name),
    terrainIds: rows.list(terrains).map(({ id }) => id),
    tables: rows.list(eventTables).flatMap(({ id }) => shelf.table(id) ?? []),
  }
}
