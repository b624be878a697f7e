import type { PlayerMap } from '@api/story/player'
import { CHUNK_SIDE, makeCells, parseCells, type Chunk } from '@api/world/map-cells'
import type { View } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import { chunks, maps, places, zones } from '@main/store/schema'
import { range } from '@rules/arithmetic'
import { legendOf } from '../player/legend'
import { terrainsIn, zonesIn } from '../player/map'

/** A map with no fog and nothing hidden, in the shape that is drawn for print. It is the GM's alone. */
export function wholeMap(view: View, formatters: Formatters, mapId: string): PlayerMap {
  const { rows } = view
  const { layout, cols, rows: height, numbering, hexLength, unit } = rows.get(maps, mapId)
  const cells = makeCells(parseCells().fill(1))
  const [across = [], down = []] = [cols, height].map((side) => range(Math.ceil(side / CHUNK_SIDE)))
  const all: Chunk[] = [
    ...rows.list(chunks, { mapId }).filter(({ layer }) => layer !== 'revealed'),
    ...across.flatMap((x) => down.map((y) => ({ layer: 'revealed' as const, x, y, cells }))),
  ]
  const everyZone = rows.list(zones).map((zone) => ({ zone, renown: 'heardOf' as const }))
  const map = {
    ...{ layout, cols, rows: height, numbering, backdrop: null, chunks: all },
    terrains: terrainsIn(view, formatters, all),
    zones: zonesIn(everyZone, formatters, all),
    places: rows.list(places, { mapId }),
    ...{ groups: [], forces: [], trail: [] },
  }
  return { ...map, legend: legendOf(formatters.translator, map, { hexLength, unit }) }
}
