import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Named, Site } from '@api/base/fields'
import { assembleLayers, LAYERS } from '@api/world/map-cells'
import type { Context } from '@main/engine/context'
import { goalMapOf, HOLDING } from '@main/play/group/groups'
import { removeWhere, type Row, type Writer } from '@main/store/rows'
import { chunks, encounters, groups, maps, places, prepared, reports } from '@main/store/schema'
import { pixelAt } from '@rules/hex/backdrop'
import { contains, grownLayout, hexAt, MAX_GRID_SIDE, type Hex } from '@rules/hex/grid'
import { labelOf } from '@rules/hex/labels'
import { centreOf } from '@rules/hex/plane'
import { CellLayer } from './cells'

type MapRow = Row<typeof maps>
type Growth = Omit<ParsedInput<'map.resize'>, 'id'>

/** Where a hex lies on the resized map; `null` if it is cut off. */
type Move = (hex: Hex) => Hex | null

export function resize(context: Context, old: MapRow, growth: Growth): void {
  const map = resized(old, growth)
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
  moveThings(context.rows, old, move)
}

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
  removeWhere(rows, chunks, { mapId: old.id })
  for (const layer of LAYERS) {
    const cells = new CellLayer(rows, old.id, layer)
    for (const [index, value] of layers[layer].entries()) {
      const hex = value > 0 && move(hexAt(old, index))
      if (hex) cells.set(hex, value)
    }
    cells.save(rows)
  }
}

function moveThings(rows: Writer, old: MapRow, move: Move): void {
  const mapId = old.id
  const keep = ({ name }: Named, hex: Hex) =>
    move(hex) ?? refuse('cutsOff', { name: name ?? labelOf(old, hex) })
  function moveSite(site: Site | null): Site | null {
    if (site?.mapId !== mapId) return site
    const hex = move(site.hex)
    return hex && { mapId, hex }
  }

  for (const place of rows.list(places, { mapId })) {
    rows.update(places, place.id, { hex: keep(place, place.hex) })
  }
  for (const each of rows.list(prepared, { mapId })) {
    rows.update(prepared, each.id, { hex: each.hex && keep(each, each.hex) })
  }
  for (const { id, hex } of rows.list(encounters, { mapId })) {
    rows.update(encounters, id, { hex: hex && move(hex) })
  }
  for (const { id, site } of rows.list(reports)) rows.update(reports, id, { site: moveSite(site) })

  for (const group of rows.list(groups)) {
    const { id, hex, standingOrder: order } = group
    rows.update(groups, id, { base: moveSite(group.base) })
    if (hex && group.mapId === mapId) rows.update(groups, id, { hex: keep(group, hex) })
    if (!order || goalMapOf(group) !== mapId) continue
    const moveAll = (hexes: Hex[]) => hexes.flatMap((each) => move(each) ?? [])
    const [route, onward] = [moveAll(group.route), moveAll(order.onward)]
    const isWhole = route.length + onward.length === group.route.length + order.onward.length
    rows.update(groups, id, isWhole ? { route, standingOrder: { ...order, onward } } : HOLDING)
  }
}
