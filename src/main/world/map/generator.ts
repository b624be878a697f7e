import { createNoise2D } from 'simplex-noise'
import type { MapView } from '@api/world/map'
import type { StockTerrain } from '@api/world/terrain'
import { seededDice } from '@main/engine/seeded-dice'
import type { Writer } from '@main/store/rows'
import { terrains } from '@main/store/schema'
import { allHexes, contains, indexOf, neighbours, type Hex } from '@rules/hex/grid'
import { centreOf } from '@rules/hex/plane'
import { paint } from './paint'

const SEA_LEVEL = -0.42
const HIGHLAND = 0.3
const PEAKS = 0.5
/** In hex radii, from the broadest shapes to the finest, each with its share. */
const OCTAVES = [
  [34, 0.62],
  [14, 0.27],
  [5, 0.11],
] as const
/** A larger map gets broader seas and ranges. */
const USUAL_SIDE = 40
const HIGH_HEXES_PER_RIVER = 22
const RIVER_LENGTH = { least: 5, most: 80 }
const FRACTIONS = 2 ** 30

function terrainOf(height: number, wetness: number): StockTerrain {
  if (height < SEA_LEVEL) return 'water'
  if (height > PEAKS) return 'mountains'
  if (height > HIGHLAND) return 'hills'
  if (wetness > 0.14) return height < -0.24 && wetness > 0.25 ? 'swamp' : 'forest'
  if (wetness < -0.52) return 'desert'
  if (wetness < -0.38) return 'wasteland'
  return height < -0.15 && wetness > -0.05 ? 'fields' : 'plains'
}

/** Covers a map with terrain and rivers. One seed always gives one land. */
export function growLand(rows: Writer, map: MapView, seed: string): void {
  const throwDie = seededDice(seed)
  const hexes = allHexes(map)
  const breadth = Math.max(1, Math.sqrt(Math.max(map.cols, map.rows) / USUAL_SIDE))
  function makeField(): (hex: Hex) => number {
    const noise = createNoise2D(() => (throwDie(FRACTIONS) - 1) / FRACTIONS)
    const values = Float32Array.from(hexes, (hex) => {
      const { x, y } = centreOf(map.layout, hex)
      const wave = (span: number) => noise(x / span / breadth, y / span / breadth)
      return OCTAVES.reduce((total, [span, share]) => total + share * wave(span), 0)
    })
    return (hex) => values[indexOf(map, hex)] ?? 0
  }
  const [heightAt, wetnessAt] = [makeField(), makeField()]

  for (const [id, patch] of Map.groupBy(hexes, (hex) => terrainOf(heightAt(hex), wetnessAt(hex)))) {
    if (rows.find(terrains, id)) paint(rows, map, { layer: 'terrain', id }, patch)
  }

  const wet = new Set<number>()
  for (const source of hexes) {
    if (heightAt(source) <= HIGHLAND || throwDie(HIGH_HEXES_PER_RIVER) > 1) continue
    const river = flowFrom(map, source, heightAt, wet)
    if (river.length < RIVER_LENGTH.least) continue
    for (const hex of river) wet.add(indexOf(map, hex))
    paint(rows, map, { layer: 'river', erase: false }, river)
  }
}

/** Downhill to a lake, another river or the edge; a stream that finds none is no river. */
function flowFrom(map: MapView, source: Hex, heightAt: (hex: Hex) => number, wet: Set<number>) {
  const river = [source]
  const passed = new Set([indexOf(map, source)])
  for (let hex = source; river.length < RIVER_LENGTH.most;) {
    const around = neighbours(map.layout, hex).filter((next) => contains(map, next))
    if (heightAt(hex) < SEA_LEVEL || wet.has(indexOf(map, hex)) || around.length < 6) return river
    const [lowest] = around
      .filter((next) => !passed.has(indexOf(map, next)))
      .sort((a, b) => heightAt(a) - heightAt(b))
    if (!lowest) break
    // Barring the hexes beside it keeps a river from coiling in a hollow.
    for (const next of around) passed.add(indexOf(map, next))
    river.push((hex = lowest))
  }
  return []
}
