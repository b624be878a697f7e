import { refuse } from '@api/base/errors'
import type { Named, Site } from '@api/base/fields'
import type { QueuedOrder } from '@api/play/order'
import type { Context } from '@main/engine/context'
import type { Row, Writer } from '@main/store/rows'
import { encounters, groups, maps, places, prepared, reports } from '@main/store/schema'
import { resizeGrid, type Growth, type Move } from '@main/world/map/resize'
import type { Hex } from '@rules/hex/grid'
import { labelOf } from '@rules/hex/labels'
import { goalMapOf, HOLDING } from '../group/groups'

type MapRow = Row<typeof maps>

export function resize(context: Context, old: MapRow, growth: Growth): void {
  moveThings(context.rows, old, resizeGrid(context, old, growth))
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
  function moveOrder(order: QueuedOrder): QueuedOrder[] {
    if (order.mapId !== mapId || !order.to) return [order]
    const [to, via] = [move(order.to), order.via.flatMap((hex) => move(hex) ?? [])]
    return to ? [{ ...order, to, via }] : []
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
    if (group.queue.length > 0) rows.update(groups, id, { queue: group.queue.flatMap(moveOrder) })
    if (!order || goalMapOf(group) !== mapId) continue
    const moveAll = (hexes: Hex[]) => hexes.flatMap((each) => move(each) ?? [])
    const [route, onward] = [moveAll(group.route), moveAll(order.onward)]
    const isWhole = route.length + onward.length === group.route.length + order.onward.length
    rows.update(groups, id, isWhole ? { route, standingOrder: { ...order, onward } } : HOLDING)
  }
}
