import type { Spot } from '@api/chronicle-entries'
import { refuse } from '@api/errors'
import type { MapView, Terrain, Zone } from '@api/map'
import { contains, directionTo, labelOf, opposite, type Hex } from '@rules/hex/grid'
import type { TravelRules } from '@rules/travel/house-rules'
import { minutesToEnter, OPEN_GROUND, type TravelMode } from '@rules/travel/pace'
import type { Ground } from '@rules/travel/route'
import type { View } from '../../campaign/context'
import type { Reader } from '../../store/rows'
import { maps, places, terrains, zones } from '../../store/schema'
import { rulesOf } from '../campaign/current'
import { CellLayer } from './cells'

export function requireOnMap(map: MapView, hexes: Hex[]): void {
  if (!hexes.every((hex) => contains(map, hex))) refuse('offMap')
}

export const spotOf = (rows: Reader, mapId: string, hex: Hex): Spot => ({
  label: labelOf(rows.get(maps, mapId), hex),
  place: rows.list(places, { mapId, hex })[0]?.name ?? null,
})

const byCode = <Coded extends { code: number }>(list: Coded[]) =>
  new Map(list.map((each) => [each.code, each]))

/** What a traveller needs to know of a map. */
export class Survey {
  readonly map: MapView
  private readonly rules: TravelRules
  private readonly terrains: Map<number, Terrain>
  private readonly zones: Map<number, Zone>
  private readonly layers: Record<'terrain' | 'zone' | 'road', CellLayer>

  constructor(view: View, mapId: string) {
    const { rows } = view
    this.map = rows.get(maps, mapId)
    this.rules = rulesOf(view)
    this.terrains = byCode(rows.list(terrains))
    this.zones = byCode(rows.list(zones))
    this.layers = {
      terrain: new CellLayer(rows, mapId, 'terrain'),
      zone: new CellLayer(rows, mapId, 'zone'),
      road: new CellLayer(rows, mapId, 'road'),
    }
  }

  terrainAt(hex: Hex): Terrain | undefined {
    return this.terrains.get(this.layers.terrain.get(hex))
  }

  zoneAt(hex: Hex): Zone | undefined {
    return this.zones.get(this.layers.zone.get(hex))
  }

  /** The lowest face of the event die that brings an event; `null` where none is rolled. */
  eventFromAt(hex: Hex): number | null {
    const zone = this.zoneAt(hex)
    return zone?.safe ? null : (zone?.eventFrom ?? this.rules.eventFrom)
  }

  /** `Infinity` where the way is barred. */
  minutesBetween(from: Hex, to: Hex, mode: TravelMode): number {
    const direction = directionTo(this.map.layout, from, to)
    const adjacent = direction >= 0 && contains(this.map, to)
    return adjacent ? this.minutesInto(to, direction, mode) : Infinity
  }

  groundFor(mode: TravelMode): Ground {
    const goings = [OPEN_GROUND, ...this.terrains.values()]
    return {
      grid: this.map,
      cost: (to, direction) => this.minutesInto(to, direction, mode),
      leastCost: Math.min(...goings.map((going) => minutesToEnter(going, true, mode, this.rules))),
    }
  }

  private minutesInto(to: Hex, direction: number, mode: TravelMode): number {
    const byRoad = (this.layers.road.get(to) & (1 << opposite(direction))) !== 0
    return minutesToEnter(this.terrainAt(to) ?? OPEN_GROUND, byRoad, mode, this.rules)
  }
}
