import { refuse } from '@api/errors'
import type { mapApi } from '@api/map'
import { MAX_CODE } from '@api/map-cells'
import { range } from '@rules/arithmetic'
import { hexAt } from '@rules/hex/grid'
import type { Handlers } from '../../campaign/context'
import { removeWhere } from '../../store/rows'
import { chunks, eventTables, groups, maps, places, terrains, zones } from '../../store/schema'
import { createRow, editRow, removeRow } from '../editing'
import { eraseCode } from './cells'
import { paint } from './paint'
import { STOCK } from './stock-terrains'
import { requireOnMap } from './survey'

function freeCode(taken: { code: number }[]): number {
  const codes = new Set(taken.map(({ code }) => code))
  const index = range(MAX_CODE).find((each) => !codes.has(each + 1))
  return (index ?? refuse('limitReached', { limit: MAX_CODE })) + 1
}

export const mapHandlers: Handlers<typeof mapApi> = {
  'map.list': ({ rows }) => rows.list(maps),
  'map.cells': ({ rows }, { id }) =>
    rows.list(chunks, { mapId: id }).map(({ layer, x, y, cells }) => ({ layer, x, y, cells })),

  'map.create'(context, { terrainId, fogged, ...fields }) {
    const { id } = createRow(context, maps, 'map', fields)
    const map = { id, ...fields }
    const everywhere = range(map.cols * map.rows).map((index) => hexAt(map, index))
    paint(context.rows, map, { layer: 'terrain', id: terrainId }, everywhere)
    paint(context.rows, map, { layer: 'fog', revealed: !fogged }, everywhere)
    return { id }
  },
  'map.edit': (context, edit) => editRow(context, maps, edit),
  'map.remove'(context, { id }) {
    if (context.rows.count(groups, { mapId: id }) > 0) refuse('mapInUse')
    removeRow(context, maps, id)
    removeWhere(context.rows, chunks, { mapId: id })
    removeWhere(context.rows, places, { mapId: id })
  },
  'map.paint'(context, { mapId, brush, hexes }) {
    const map = context.rows.get(maps, mapId)
    requireOnMap(map, hexes)
    context.about(map.name)
    paint(context.rows, map, brush, hexes)
  },

  'terrain.list': ({ rows }) => rows.list(terrains),
  'terrain.create'(context, fields) {
    const code = freeCode(context.rows.list(terrains))
    return createRow(context, terrains, 'terrain', { ...STOCK.plains, code, ...fields })
  },
  'terrain.edit': (context, edit) => editRow(context, terrains, edit),
  'terrain.remove'(context, { id }) {
    eraseCode(context.rows, 'terrain', removeRow(context, terrains, id).code)
  },

  'zone.list': ({ rows }) => rows.list(zones),
  'zone.create'(context, fields) {
    if (fields.tableId) context.rows.get(eventTables, fields.tableId)
    const code = freeCode(context.rows.list(zones))
    const usual = { maxRating: 5, eventFrom: null, safe: false, tableId: null }
    return createRow(context, zones, 'zone', { ...usual, code, ...fields })
  },
  'zone.edit'(context, edit) {
    if (edit.changes.tableId) context.rows.get(eventTables, edit.changes.tableId)
    editRow(context, zones, edit)
  },
  'zone.remove'(context, { id }) {
    eraseCode(context.rows, 'zone', removeRow(context, zones, id).code)
  },

  'place.list': ({ rows }, { mapId }) => rows.list(places, { mapId }),
  'place.create'(context, fields) {
    requireOnMap(context.rows.get(maps, fields.mapId), [fields.hex])
    return createRow(context, places, 'place', fields)
  },
  'place.edit'(context, edit) {
    const { mapId, hex } = { ...context.rows.get(places, edit.id), ...edit.changes }
    requireOnMap(context.rows.get(maps, mapId), [hex])
    editRow(context, places, edit)
  },
  'place.remove'(context, { id }) {
    removeRow(context, places, id)
  },
}
