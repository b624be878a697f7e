import type { tableApi } from '@api/table'
import type { Handlers } from '../../campaign/context'
import { removeWhere } from '../../store/rows'
import { eventRows, eventTables, zones } from '../../store/schema'
import { createRow, editRow, removeRow } from '../editing'

export const tableHandlers: Handlers<typeof tableApi> = {
  'table.list': ({ rows }) =>
    rows.list(eventTables).map((table) => ({
      ...table,
      rows: rows.list(eventRows, { tableId: table.id }).map(({ tableId, ...row }) => row),
    })),

  'table.create': (context, fields) => createRow(context, eventTables, 'table', fields),
  'table.edit': (context, edit) => editRow(context, eventTables, edit),
  'table.remove'(context, { id }) {
    const { rows } = context
    removeRow(context, eventTables, id)
    removeWhere(rows, eventRows, { tableId: id })
    for (const zone of rows.list(zones, { tableId: id })) {
      rows.update(zones, zone.id, { tableId: null })
    }
  },

  'table.addRow'(context, fields) {
    context.about(context.rows.get(eventTables, fields.tableId).name)
    return createRow(context, eventRows, 'row', { weight: 1, kind: 'fight', ...fields })
  },
  'table.editRow': (context, edit) => editRow(context, eventRows, edit),
  'table.removeRow'(context, { id }) {
    removeRow(context, eventRows, id)
  },
}
