import type { Context, View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { eventRows, eventTables, terrains } from '@main/store/schema'
import { Shelf } from '@rules/tables/shelf'
import type { Purpose } from '@rules/tables/table'

export type EventRow = Row<typeof eventRows>

/** The campaign's tables as they stand now; after a change to them, take a new shelf. */
export const shelfOf = ({ rows }: View): Shelf =>
  new Shelf(
    (id) => {
      const table = rows.find(eventTables, id)
      return table && { ...table, rows: rows.list(eventRows, { tableId: id }) }
    },
    (id) => rows.find(terrains, id) !== undefined,
  )

export const tablesFor = ({ rows }: View, purpose: Purpose) => rows.list(eventTables, { purpose })

export const isEmptyTable = (view: View, id: string): boolean =>
  shelfOf(view).liveRows(id).length === 0

export function markRows({ rows }: Context, ids: string[], used: boolean): void {
  for (const id of ids) if (rows.find(eventRows, id)) rows.update(eventRows, id, { used })
}
