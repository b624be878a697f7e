import type { Spot } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import type { MapView } from '@api/world/map'
import { CODES_PER_HOUR } from '@api/world/map-cells'
import type { Terrain } from '@api/world/terrain'
import type { Zone } from '@api/world/zone'
import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import type { Reader, Row } from '@main/store/rows'
import { maps, places, terrains, zones } from '@main/store/schema'
import { contains, directionTo, indexOf, opposite, type Grid, type Hex } from '@rules/hex/grid'
import { labelOf } from '@rules/hex/labels'
import { dangerOf } from '@rules/travel/events'
import type { TravelRules } from '@rules/travel/house-rules'
import {
  hoursAcross,
  OPEN_GROUND,
  slownessOf,
  wholeMinutes,
  type Traveller,
} from '@rules/travel/pace'
import type { Ground } from '@rules/travel/route'
import { CellLayer, leastCode } from './cells'
import { PricedGround } from './prices'

/** Makes the least danger outweigh any number of minutes. */
const DANGER_WEIGHT = 2 ** 24

export function requireOnMap(map: Grid, hexes: Hex[]): void {
  if (!hexes.every((hex) => contains(map, hex))) refuse('offMap')
}

export const spotOf = (rows: Reader, mapId: string, hex: Hex): Spot => ({
  label: labelOf(rows.get(maps, mapId), hex),
  // The chronicle may reach the players, so it never names a hidden place.
  place: rows.list(places, { mapId, hex }).find(({ renown }) => renown !== 'hidden')?.name ?? null,
})

export const isKnownPlace = (rows: Reader, { mapId, hex, renown }: Row<typeof places>): boolean =>
  renown === 'heardOf' ||
  (renown === 'withHex' && new CellLayer(rows, mapId, 'revealed').get(hex) > 0)

/** A hex that no friend may have seen, such as the goal of an order, as the players would call it. */
export const knownSpotOf = (rows: Reader, mapId: string, hex: Hex): Spot => ({
  label: labelOf(rows.get(maps, mapId), hex),
  place: rows.list(places, { mapId, hex }).find((place) => isKnownPlace(rows, place))?.name ?? null,
})

const byCode = <Coded extends { code: number }>(list: Coded[]) =>
  new Map(list.map((each) => [each.code, each]))

/** What a traveller needs to know of a map. */
export class Survey {
  readonly map: MapView
  private readonly rules: TravelRules
  private readonly terrains: Map<number, Terrain>
  private readonly zones: Map<number, Zone>
  private readonly layers: Record<'terrain' | 'zone' | 'road' | 'hours', CellLayer>
  private havens: Set<number> | undefined

  constructor(
    private readonly view: View,
    mapId: string,
  ) {
    const { rows } = view
    this.map = rows.get(maps, mapId)
    this.rules = rulesOf(view)
    this.terrains = byCode(rows.list(terrains))
    this.zones = byCode(rows.list(zones))
    this.layers = {
      terrain: new CellLayer(rows, mapId, 'terrain'),
      zone: new CellLayer(rows, mapId, 'zone'),
      road: new CellLayer(rows, mapId, 'road'),
      hours: new CellLayer(rows, mapId, 'hours'),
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
    return this.safePlaces().has(indexOf(this.map, hex)) ? null : this.zoneEventFrom(hex)
  }

  /** `Infinity` where the way is barred. */
  minutesBetween(from: Hex, to: Hex, traveller: Traveller): number {
    const direction = directionTo(this.map.layout, from, to)
    if (direction < 0 || !contains(this.map, to)) return Infinity
    return this.minutesInto(to, this.hasRoad(to, direction), slownessOf(traveller, this.rules))
  }

  /** Hours that the GM gave the hex itself stand, whatever its terrain or road. */
  minutesInto(hex: Hex, byRoad: boolean, slowness: number): number {
    const own = this.layers.hours.get(hex) / CODES_PER_HOUR
    return wholeMinutes((own || this.hoursOver(this.terrainAt(hex), byRoad)) * slowness)
  }

  groundFor(traveller: Traveller, prefer: 'fastest' | 'safest'): Ground {
    const slowness = slownessOf(traveller, this.rules)
    const leastOwn = leastCode(this.view.rows, this.map.id, 'hours')
    const leastHours = Math.min(
      ...[undefined, ...this.terrains.values()].map((terrain) => this.hoursOver(terrain, true)),
      leastOwn / CODES_PER_HOUR,
    )
    const { terrain, hours, zone, road } = this.layers
    const kinds = leastOwn < Infinity ? [terrain, hours] : [terrain]
    const minutes = (hex: Hex, byRoad: boolean) => this.minutesInto(hex, byRoad, slowness)
    const [grid, leastCost] = [this.map, wholeMinutes(leastHours * slowness)]
    const time = new PricedGround(grid, leastCost, { kinds, road }, minutes)
    if (prefer === 'fastest') return time

    const danger = (hex: Hex) => dangerOf(this.zoneEventFrom(hex), this.zoneAt(hex)?.maxRating ?? 1)
    const dreaded = new PricedGround(
      grid,
      leastCost,
      { kinds: [...kinds, zone], road },
      (hex, byRoad) => minutes(hex, byRoad) + Math.round(DANGER_WEIGHT * danger(hex)),
    )
    const safe = this.safePlaces()
    return {
      grid,
      leastCost,
      cost: (col, row, direction) =>
        (safe.has(row * grid.cols + col) ? time : dreaded).cost(col, row, direction),
    }
  }

  private zoneEventFrom(hex: Hex): number | null {
    const zone = this.zoneAt(hex)
    return zone?.safe || this.map.manual ? null : (zone?.eventFrom ?? this.rules.eventFrom)
  }

  /** The indices of the hexes that hold one. */
  private safePlaces(): Set<number> {
    const { map, view } = this
    return (this.havens ??= new Set(
      view.rows.list(places, { mapId: map.id, safe: true }).map(({ hex }) => indexOf(map, hex)),
    ))
  }

  private hoursOver(terrain: Terrain | undefined, byRoad: boolean): number {
    return hoursAcross(terrain ?? OPEN_GROUND, byRoad, this.map.hexHours, this.rules)
  }

  private hasRoad(to: Hex, direction: number): boolean {
    return (this.layers.road.get(to) & (1 << opposite(direction))) !== 0
  }
}
