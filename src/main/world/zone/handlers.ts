import type { ParsedInput } from '@api/base/endpoints'
import type { Created } from '@api/base/fields'
import type { zoneApi } from '@api/world/zone'
import { createRow, editRow, removeRow } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { eventTables, maps, zones } from '@main/store/schema'
import { allHexes, distance } from '@rules/hex/grid'
import { CellLayer, eraseCode } from '../map/cells'
import { freeCode } from '../map/codes'
import { requireOnMap } from '../map/survey'

const USUAL_ZONE = { maxRating: 5, eventFrom: null, safe: false, tableId: null }

function createZone(context: Context, fields: ParsedInput<'zone.create'>): Created {
  if (fields.tableId) context.rows.get(eventTables, fields.tableId)
  const code = freeCode(context.rows.list(zones))
  return createRow(context, zones, 'zone', { ...USUAL_ZONE, code, ...fields })
}

export const zoneHandlers: Handlers<typeof zoneApi> = {
  'zone.list': ({ rows }) => rows.list(zones),

  'zone.create': createZone,

  'zone.rings'(context, { mapId, centre, rings }) {
    const { rows } = context
    const map = rows.get(maps, mapId)
    requireOnMap(map, [centre])
    const made = rings.map(({ width, ...fields }) => ({ ...createZone(context, fields), width }))
    const codeByDistance = made.flatMap(({ id, width }) =>
      Array<number>(width).fill(rows.get(zones, id).code),
    )
    const cells = new CellLayer(rows, mapId, 'zone')
    for (const hex of allHexes(map)) {
      const code = codeByDistance[distance(map.layout, centre, hex)]
      if (code) cells.set(hex, code)
    }
    cells.save(rows)
    return made.map(({ id }) => ({ id }))
  },

  'zone.edit'(context, edit) {
    if (edit.changes.tableId) context.rows.get(eventTables, edit.changes.tableId)
    editRow(context, zones, edit)
  },

  'zone.remove'(context, { id }) {
    eraseCode(context.rows, 'zone', removeRow(context, zones, id).code)
  },
}
