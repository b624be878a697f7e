import { refuse } from '@api/base/errors'
import type { hexApi } from '@api/play/hex'
import type { mapApi } from '@api/world/map'
import type { placeApi } from '@api/world/place'
import { removeRow } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { removeWhere } from '@main/store/rows'
import { chunks, groups, maps, places, prepared } from '@main/store/schema'
import { subjectMap, type MapInPlay } from '@main/world/map/handlers'
import { dropHolding } from '@main/world/place/holding'
import { unlink } from '@main/world/place/links'
import { removeRooms } from '@main/world/place/rooms'
import { removeShops } from '@main/world/place/shops'
import { goalMapOf } from '../group/groups'
import { fitPicture, setLayout } from './fitting'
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
  for (const { id } of rows.list(places, { mapId })) {
    unlink(rows, id)
    removeRooms(rows, id)
    removeShops(rows, id)
    dropHolding(context, id)
  }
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
  'map.fitPicture': (context, { id, marks }) => fitPicture(context, subjectMap(context, id), marks),
  'map.setLayout': (context, { id, layout }) => setLayout(context, subjectMap(context, id), layout),
}
