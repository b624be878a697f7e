import type { AreaBrush, Brush, MapView } from '@api/world/map'
import { CODES_PER_HOUR, type Layer } from '@api/world/map-cells'
import type { Writer } from '@main/store/rows'
import { terrains, zones } from '@main/store/schema'
import { contains, directionTo, neighbours, opposite, type Hex } from '@rules/hex/grid'
import { CellLayer, fillCells } from './cells'

export const layerOf = ({ layer }: Brush): Layer => (layer === 'fog' ? 'revealed' : layer)

function codeOf(rows: Writer, brush: AreaBrush): number {
  if (brush.layer === 'fog') return Number(brush.revealed)
  if (brush.layer === 'hours') return (brush.hours ?? 0) * CODES_PER_HOUR
  return brush.id ? rows.get(brush.layer === 'terrain' ? terrains : zones, brush.id).code : 0
}

export function paint(rows: Writer, map: MapView, brush: Brush, hexes: Hex[]): void {
  if (!('erase' in brush)) {
    fillCells(rows, map.id, layerOf(brush), hexes, codeOf(rows, brush))
  } else {
    const cells = new CellLayer(rows, map.id, brush.layer)
    ;(brush.erase ? cutLinks : joinHexes)(cells, map, hexes)
    cells.save(rows)
  }
}

function joinHexes(cells: CellLayer, { layout }: MapView, hexes: Hex[]): void {
  for (const [index, to] of hexes.entries()) {
    const from = hexes[index - 1] ?? to
    const direction = directionTo(layout, from, to)
    if (direction < 0) continue
    cells.set(from, cells.get(from) | (1 << direction))
    cells.set(to, cells.get(to) | (1 << opposite(direction)))
  }
}

function cutLinks(cells: CellLayer, map: MapView, hexes: Hex[]): void {
  for (const hex of hexes) {
    cells.set(hex, 0)
    for (const [direction, next] of neighbours(map.layout, hex).entries()) {
      if (contains(map, next)) cells.set(next, cells.get(next) & ~(1 << opposite(direction)))
    }
  }
}
