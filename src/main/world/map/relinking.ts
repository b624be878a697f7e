import type { MapView } from '@api/world/map'
import { assembleLayers } from '@api/world/map-cells'
import type { Writer } from '@main/store/rows'
import { chunks } from '@main/store/schema'
import { directionTo, hexAt, neighbours, type Layout } from '@rules/hex/grid'
import { CellLayer } from './cells'

/** Roads and rivers go on joining the same hexes, wherever those touch in the new layout too. */
export function relink(rows: Writer, map: MapView, layout: Layout): void {
  const layers = assembleLayers(map, rows.list(chunks, { mapId: map.id }))
  for (const layer of ['road', 'river'] as const) {
    const cells = new CellLayer(rows, map.id, layer)
    for (const [index, links] of layers[layer].entries()) {
      if (links === 0) continue
      const hex = hexAt(map, index)
      const kept = neighbours(map.layout, hex)
        .filter((_, direction) => links & (1 << direction))
        .map((next) => directionTo(layout, hex, next))
        .reduce((bits, direction) => (direction < 0 ? bits : bits | (1 << direction)), 0)
      cells.set(hex, kept)
    }
    cells.save(rows)
  }
}
