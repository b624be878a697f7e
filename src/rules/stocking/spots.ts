import { distance, neighbours, type Hex, type Layout } from '../hex/grid'
import { leastBy, type Chance } from './chance'
import { placeKeyOf, type Sort } from './draft'
import type { Spot } from './ground'

const PLACES_TO_A_SETTLEMENT = 8
/** What the other places are, in turn. */
const WILDS: Sort[] = ['site', 'lair', 'landmark', 'landmark', 'site', 'lair', 'landmark']
/** A settlement gains nothing by lying farther than this from the next. */
const ELBOW_ROOM = 6

/** Hexes for so many places. None is next to another place while there is room elsewhere. */
export function scatter(
  chance: Chance,
  { layout, spots, taken }: { layout: Layout; spots: Spot[]; taken: Hex[] },
  count: number,
): Spot[] {
  const keys = new Set(taken.map(placeKeyOf))
  const order = chance.shuffled(spots)
  const chosen: Spot[] = []
  for (const keepsApart of [true, false]) {
    for (const spot of order) {
      const around = keepsApart ? neighbours(layout, spot.hex) : []
      if (chosen.length >= count) return chosen
      if ([spot.hex, ...around].some((hex) => keys.has(placeKeyOf(hex)))) continue
      keys.add(placeKeyOf(spot.hex))
      chosen.push(spot)
    }
  }
  return chosen
}

export const settlementsAmong = (places: number): number =>
  places < 3 ? 0 : Math.max(1, Math.round(places / PLACES_TO_A_SETTLEMENT))

/** People settle far from each other, by a road or a river, and away from danger. */
export function assignSorts(
  { layout, spots, settled }: { layout: Layout; spots: Spot[]; settled: Hex[] },
  settlements: number,
): [Spot, Sort][] {
  const worst = spots.reduce((most, { danger }) => Math.max(most, danger), 1)
  const room = new Map(spots.map((spot) => [spot, ELBOW_ROOM]))
  const crowd = (hex: Hex) => {
    for (const [spot, far] of room) room.set(spot, Math.min(far, distance(layout, hex, spot.hex)))
  }
  const appealOf = (spot: Spot) =>
    (room.get(spot) ?? 0) + (spot.onWay ? 2 : 0) - (3 * spot.danger) / worst

  settled.forEach(crowd)
  const homes: Spot[] = []
  while (homes.length < settlements) {
    const [best] = leastBy([...room.keys()], (spot) => -appealOf(spot))
    if (!best) break
    homes.push(best)
    room.delete(best)
    crowd(best.hex)
  }
  return [
    ...homes.map((spot): [Spot, Sort] => [spot, 'settlement']),
    ...[...room.keys()].map((spot, nth): [Spot, Sort] => [
      spot,
      WILDS[nth % WILDS.length] ?? 'landmark',
    ]),
  ]
}
