import { refuse } from '@api/base/errors'
import type { Context } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { groups, maps } from '@main/store/schema'
import { relink } from '@main/world/map/relinking'
import { fitted, rowsAbove, sizeCovering, type Mark } from '@rules/hex/backdrop'
import { distance, type Hex, type Layout } from '@rules/hex/grid'
import { HOLDING, isPlaced } from '../group/groups'
import { resize } from './resize'

type MapRow = Row<typeof maps>

/** Every hex keeps its number. A group whose route no longer hangs together holds. */
export function setLayout({ rows }: Context, map: MapRow, layout: Layout): void {
  if (layout === map.layout) return
  relink(rows, map, layout)
  rows.update(maps, map.id, { layout })
  const isJoined = (hexes: Hex[]) =>
    hexes.every((hex, index) => distance(layout, hexes[index - 1] ?? hex, hex) <= 1)
  for (const group of rows.list(groups, { mapId: map.id }).filter(isPlaced)) {
    const { id, hex, route, standingOrder: order } = group
    if (!order || order.task.kind === 'passage') continue
    if (!isJoined([hex, ...route, ...order.onward])) rows.update(groups, id, HOLDING)
  }
}

/** The edge where the rows' count begins stays, and the far one moves to the picture's. */
export function fitPicture(context: Context, map: MapRow, marks: [Mark, Mark]): void {
  const { id, layout, numbering } = map
  const picture = map.backdrop ?? refuse('noPicture')
  function fitBelow(rows: number) {
    const raised = ({ hex, pixel }: Mark) => ({ hex: { ...hex, row: hex.row - rows }, pixel })
    return fitted(picture, layout, raised(marks[0]), raised(marks[1])) ?? refuse('badMarks')
  }

  const spare = numbering.fromBottom ? rowsAbove(fitBelow(0), layout) : 0
  const backdrop = fitBelow(spare)
  const { cols, rows } = sizeCovering(backdrop, layout)
  const bottom = numbering.fromBottom ? 0 : rows - map.rows
  resize(context, map, { left: 0, top: -spare, right: cols - map.cols, bottom })
  // The GM chose the layout by the picture's own top row.
  setLayout(context, context.rows.get(maps, id), layout)
  context.rows.update(maps, id, { backdrop })
}
