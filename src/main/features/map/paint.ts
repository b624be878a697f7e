import type { Brush, MapView } from '@api/map'
import { contains, directionTo, neighbours, opposite, type Hex } from '@rules/hex/grid'
import type { Writer } from '../../store/rows'
import { terrains, zones } from '../../store/schema'
import { CellLayer, fillCells } from './cells'

export function paint(rows: Writer, map: MapView, brush: Brush, hexes: Hex[]): void {
  if (brush.layer === 'fog') {
    fillCells(rows, map.id, 'revealed', hexes, Number(brush.revealed))
  } else if ('id' in brush) {
    const table = brush.layer === 'terrain' ? terrains : zones
    fillCells(rows, map.id, brush.layer, hexes, brush.id ? rows.get(table, brush.id).code : 0)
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
