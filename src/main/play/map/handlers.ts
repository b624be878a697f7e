import { refuse } from '@api/base/errors'
import type { hexApi } from '@api/play/hex'
import type { mapApi } from '@api/world/map'
import type { placeApi } from '@api/world/place'
import { removeRow } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { removeWhere } from '@main/store/rows'
import { chunks, groups, maps, places, prepared } from '@main/store/schema'
import { CellLayer } from '@main/world/map/cells'
import { subjectMap, type MapInPlay } from '@main/world/map/handlers'
import { paint } from '@main/world/map/paint'
import { unlink } from '@main/world/place/links'
import { fitted, sizeCovering } from '@rules/hex/backdrop'
import { allHexes } from '@rules/hex/grid'
import { goalMapOf } from '../group/groups'
import { inspect } from './inspect'
import { linkPlace } from './linking'
import { resize } from './resize'

function removeMap(context: Context, mapId: string): void {
  const { rows } = context
  for (const group of rows.list(groups)) {
    if (group.mapId === mapId || goalMapOf(group) === mapId) refuse('mapInUse')
    if (group.base?.mapId === mapId) rows.update(groups, group.id, { base: null })
  }
  for (const { id } of rows.list(prepared, { mapId })) {
    rows.update(prepared, id, { mapId: null, hex: null, at: null })
  }
  for (const { id } of rows.list(places, { mapId })) unlink(rows, id)
  removeRow(context, maps, mapId)
  for (const table of [chunks, places]) removeWhere(rows, table, { mapId })
}

type Api = typeof hexApi & Pick<typeof mapApi, MapInPlay> & Pick<typeof placeApi, 'place.link'>

/** All about a map that involves the groups and encounters on it. */
export const mapInPlayHandlers: Handlers<Api> = {
  'map.inspect': inspect,
  'place.link': linkPlace,
  'map.remove': (context, { id }) => removeMap(context, id),
  'map.resize': (context, { id, ...growth }) => resize(context, subjectMap(context, id), growth),

  'map.fitPicture'(context, { id, marks }) {
    const map = subjectMap(context, id)
    const backdrop =
      fitted(map.backdrop ?? refuse('noPicture'), map.layout, ...marks) ?? refuse('badMarks')
    const { cols, rows } = sizeCovering(backdrop, map.layout)
    const growth = { left: 0, top: 0, right: cols - map.cols, bottom: rows - map.rows }
    const wasClear = new CellLayer(context.rows, id, 'revealed').get({ col: 0, row: 0 }) > 0
    resize(context, { ...map, backdrop }, growth)
    const added = allHexes({ ...map, cols, rows }).filter(
      ({ col, row }) => col >= map.cols || row >= map.rows,
    )
    paint(context.rows, map, { layer: 'fog', revealed: wasClear }, added)
  },
}
