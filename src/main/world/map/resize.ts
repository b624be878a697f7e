import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import { assembleLayers, LAYERS } from '@api/world/map-cells'
import type { Context } from '@main/engine/context'
import { removeWhere, type Row, type Writer } from '@main/store/rows'
import { chunks, maps } from '@main/store/schema'
import { pixelAt } from '@rules/hex/backdrop'
import { allHexes, contains, grownLayout, hexAt, MAX_GRID_SIDE, type Hex } from '@rules/hex/grid'
import { digitsOf } from '@rules/hex/labels'
import { centreOf } from '@rules/hex/plane'
import { CellLayer, fillCells } from './cells'

type MapRow = Row<typeof maps>
export type Growth = Omit<ParsedInput<'map.resize'>, 'id'>

/** Where a hex lies on the resized map; `null` if it is cut off. */
export type Move = (hex: Hex) => Hex | null

/** Resizes the grid and its cells, and returns how whatever stands on it must move. */
export function resizeGrid(context: Context, old: MapRow, growth: Growth): Move {
  const map = keepingLabels(old, resized(old, growth))
  if ([map.cols, map.rows].some((side) => side < 1 || side > MAX_GRID_SIDE)) {
    refuse('mapSize', { limit: MAX_GRID_SIDE })
  }
  const move: Move = ({ col, row }) => {
    const hex = { col: col + growth.left, row: row + growth.top }
    return contains(map, hex) ? hex : null
  }
  const { id, ...fields } = map
  context.rows.update(maps, id, fields)
  moveCells(context.rows, old, move)
  return move
}

/** A map that passes its 99th line would otherwise write 0101 as 001001. */
const keepingLabels = (old: MapRow, map: MapRow): MapRow =>
  digitsOf(map) === digitsOf(old)
    ? map
    : { ...map, numbering: { ...map.numbering, digits: digitsOf(old) } }

function resized(old: MapRow, { left, top, right, bottom }: Growth): MapRow {
  const { numbering, backdrop, grown } = old
  const layout = grownLayout(old.layout, { col: left, row: top })
  const oldCorner = centreOf(layout, { col: left, row: top })
  return {
    ...old,
    layout,
    cols: old.cols + left + right,
    rows: old.rows + top + bottom,
    grown: { col: grown.col + left, row: grown.row + top },
    numbering: {
      ...numbering,
      firstCol: numbering.firstCol - left,
      firstRow: numbering.firstRow - (numbering.fromBottom ? bottom : top),
    },
    backdrop: backdrop && {
      ...backdrop,
      origin: pixelAt(backdrop, { x: -oldCorner.x, y: -oldCorner.y }),
    },
  }
}

function moveCells(rows: Writer, old: MapRow, move: Move): void {
  const layers = assembleLayers(old, rows.list(chunks, { mapId: old.id }))
  const wasClear = layers.revealed.every(Boolean)
  removeWhere(rows, chunks, { mapId: old.id })
  for (const layer of LAYERS) {
    const cells = new CellLayer(rows, old.id, layer)
    for (const [index, value] of layers[layer].entries()) {
      const hex = value > 0 && move(hexAt(old, index))
      if (hex) cells.set(hex, value)
    }
    cells.save(rows)
  }
  if (wasClear) fillCells(rows, old.id, 'revealed', allHexes(rows.get(maps, old.id)), 1)
}
