import type { PlayerMap } from '@api/story/player'
import { assembleLayers, type Layer } from '@api/world/map-cells'
import { contains, hexAt, indexOf, neighbours, type Hex } from '@rules/hex/grid'
import { centreOf, cornerOf, type Point } from '@rules/hex/plane'
import { INK } from '../../map/ink'

/** From the mildest to the worst. White reads on each. */
const DANGERS = ['#7d6410', '#b04a14', '#a3243b', '#6b2a7a']

/** A border stands a little inside its zone, so that both of two neighbours show. */
const INSET = 0.88

/** A safe zone has no rating. The rest are coloured by their rank among those that are known. */
export function zoneColourOf(rating: number | null, among: number[]): string {
  if (rating === null) return INK.safe
  const ranks = [...new Set(among)].sort((a, b) => a - b)
  const step = Math.min(1, DANGERS.length / ranks.length)
  return DANGERS[Math.floor(ranks.indexOf(rating) * step)] ?? INK.danger
}

/** The players' map, with what is slow to work out of it. */
export interface Chart {
  map: PlayerMap
  layers: Record<Layer, Uint16Array>
  /** By a zone's code, on the plane. */
  borders: Map<number, [Point, Point][]>
  /** Every hex of which anything is known. */
  hexes: Hex[]
}

function bordersOf(map: PlayerMap, { zone, revealed }: Chart['layers']): Chart['borders'] {
  const borders: Chart['borders'] = new Map(map.zones.map(({ code }) => [code, []]))
  const inFog = new Set(map.zones.flatMap((each) => (each.inFog ? each.code : [])))
  const { cols, layout } = map
  const around = [-1, 1, -cols - 1, -cols, -cols + 1, cols - 1, cols, cols + 1]
  for (const [index, code] of zone.entries()) {
    if (code === 0 || around.every((step) => (zone[index + step] ?? code) === code)) continue
    const hex = hexAt(map, index)
    const centre = centreOf(layout, hex)
    const corner = (number: number) => {
      const { x, y } = cornerOf(layout, number)
      return { x: centre.x + INSET * x, y: centre.y + INSET * y }
    }
    for (const [direction, next] of neighbours(layout, hex).entries()) {
      // Where the fog begins, the zone may well go on.
      const isSure = inFog.has(code) || revealed[indexOf(map, next)]
      if (contains(map, next) && isSure && zone[indexOf(map, next)] !== code)
        borders.get(code)?.push([corner(direction), corner(direction + 1)])
    }
  }
  return borders
}

export function chartOf(map: PlayerMap): Chart {
  const layers = assembleLayers(map, map.chunks)
  const seen = [...layers.revealed.keys()].filter(
    (index) => Boolean(layers.revealed[index]) || Boolean(layers.zone[index]),
  )
  const marked = [...map.places, ...map.groups, ...map.forces].map(({ hex }) => hex)
  return {
    map,
    layers,
    borders: bordersOf(map, layers),
    hexes: [...seen.map((index) => hexAt(map, index)), ...marked, ...map.trail.flat()],
  }
}
