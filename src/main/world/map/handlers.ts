import type { ParsedInput } from '@api/base/endpoints'
import type { Created } from '@api/base/fields'
import type { mapApi } from '@api/world/map'
import { createRow, editRow, overwrite } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { chunks, maps } from '@main/store/schema'
import { sizeCovering, spread } from '@rules/hex/backdrop'
import { patchAround } from '@rules/hex/flood'
import { allHexes } from '@rules/hex/grid'
import { USUAL_NUMBERING } from '@rules/hex/labels'
import { CellLayer } from './cells'
import { growLand } from './generator'
import { layerOf, paint } from './paint'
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

export function subjectMap(context: Context, id: string) {
  const map = context.rows.get(maps, id)
  context.about(map.name)
  return map
}

/** These move or strand what stands on a map, so `play` handles them. */
export type MapInPlay = 'map.remove' | 'map.resize' | 'map.fitPicture' | 'map.setLayout'

export const mapHandlers: Handlers<Omit<typeof mapApi, MapInPlay>> = {
  'map.list': ({ rows }) => rows.list(maps).map(({ grown, ...map }) => map),
  'map.cells': ({ rows }, { id }) =>
    rows.list(chunks, { mapId: id }).map(({ layer, x, y, cells }) => ({ layer, x, y, cells })),
  'map.create': createMap,
  'map.edit'(context, { id, changes: { numbering = {}, ...changes } }) {
    editRow(context, maps, { id, changes })
    const current = context.rows.get(maps, id).numbering
    context.rows.update(maps, id, { numbering: overwrite(context, current, numbering) })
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
