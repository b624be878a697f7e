import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Created } from '@api/base/fields'
import type { hexApi } from '@api/play/hex'
import type { mapApi } from '@api/world/map'
import { createRow, editRow, overwrite, removeRow } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { goalMapOf } from '@main/play/group/groups'
import { removeWhere } from '@main/store/rows'
import { chunks, groups, maps, places, prepared } from '@main/store/schema'
import { fitted, sizeCovering, spread } from '@rules/hex/backdrop'
import { patchAround } from '@rules/hex/flood'
import { allHexes } from '@rules/hex/grid'
import { USUAL_NUMBERING } from '@rules/hex/labels'
import { unlink } from '../place/links'
import { CellLayer } from './cells'
import { growLand } from './generator'
import { inspect } from './inspect'
import { layerOf, paint } from './paint'
import { resize } from './resize'
import { requireOnMap } from './survey'

export const USUAL_MAP = {
  grown: { col: 0, row: 0 },
  numbering: USUAL_NUMBERING,
  hexHours: null,
  hexLength: null,
  unit: '',
  manual: false,
}

function createMap(context: Context, input: ParsedInput<'map.create'>): Created {
  const { start, fogged, ...given } = input
  const backdrop = start.kind === 'picture' ? spread(start.picture, given) : null
  const rows = backdrop ? sizeCovering(backdrop, given.layout).rows : given.rows
  const fields = { ...USUAL_MAP, ...given, rows, backdrop }
  const map = { ...createRow(context, maps, 'map', fields), ...fields }

  const everywhere = allHexes(map)
  if (start.kind === 'seed') growLand(context.rows, map, start.seed)
  if (start.kind === 'terrain') {
    paint(context.rows, map, { layer: 'terrain', id: start.id }, everywhere)
  }
  paint(context.rows, map, { layer: 'fog', revealed: !fogged }, everywhere)
  return { id: map.id }
}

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

function subjectMap(context: Context, id: string) {
  const map = context.rows.get(maps, id)
  context.about(map.name)
  return map
}

export const mapHandlers: Handlers<typeof mapApi & typeof hexApi> = {
  'map.list': ({ rows }) => rows.list(maps).map(({ grown, ...map }) => map),
  'map.cells': ({ rows }, { id }) =>
    rows.list(chunks, { mapId: id }).map(({ layer, x, y, cells }) => ({ layer, x, y, cells })),
  'map.inspect': inspect,

  'map.create': createMap,
  'map.remove': (context, { id }) => removeMap(context, id),
  'map.resize': (context, { id, ...growth }) => resize(context, subjectMap(context, id), growth),

  'map.edit'(context, { id, changes: { numbering = {}, ...changes } }) {
    editRow(context, maps, { id, changes })
    const current = context.rows.get(maps, id).numbering
    context.rows.update(maps, id, { numbering: overwrite(context, current, numbering) })
  },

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

  'map.paint'(context, { mapId, brush, hexes }) {
    const map = subjectMap(context, mapId)
    requireOnMap(map, hexes)
    paint(context.rows, map, brush, hexes)
  },

  'map.fill'(context, { mapId, brush, hex }) {
    const map = subjectMap(context, mapId)
    requireOnMap(map, [hex])
    const cells = new CellLayer(context.rows, mapId, layerOf(brush))
    const patch = patchAround(map, hex, (each) => cells.get(each))
    paint(context.rows, map, brush, patch)
  },
}
