import { refuse } from '@api/base/errors'
import type { Context, View } from '@main/engine/context'
import { eventRows, eventTables } from '@main/store/schema'
import { findByName, linksOf, tablesUnder, withTableRenamed } from '@rules/tables/links'
import type { Link } from '@rules/tables/table'
import type { EventRow } from './shelf'

type Written = Pick<EventRow, 'text' | 'cells' | 'links'>

/** All the tables that a roll on these may come to, themselves among them. */
function tablesReached({ rows }: View, from: string[]): Set<string> {
  const reached = new Set(from)
  for (const tableId of reached) {
    for (const id of rows.list(eventRows, { tableId }).flatMap(tablesUnder)) reached.add(id)
  }
  return reached
}

export function refuseLoop(view: View, tableId: string, under: string[]): void {
  const { name } = view.rows.get(eventTables, tableId)
  if (tablesReached(view, under).has(tableId)) refuse('tableLoop', { name })
}

/** The tables are read only for a text with brackets, so that other rows depend on none of them. */
export function linksFor({ rows }: View, row: Written): Link[] {
  const hasBrackets = [row.text, ...row.cells].some((text) => text.includes('['))
  return hasBrackets ? linksOf(row, findByName(rows.list(eventTables))) : []
}

export function rowsLinkedTo({ rows }: View, id: string): EventRow[] {
  return rows.list(eventRows).filter(({ links }) => links.some(({ tableId }) => tableId === id))
}

/** Rows that lead to a table take its new name, and those that awaited the name lead to it. */
export function followName(context: Context, table: { id: string; name: string }): void {
  const { rows } = context
  for (const row of rowsLinkedTo(context, table.id)) {
    rows.update(eventRows, row.id, withTableRenamed(row, table.id, table.name))
  }
  const [below, find] = [tablesReached(context, [table.id]), findByName([table])]
  for (const row of rows.list(eventRows)) {
    if (below.has(row.tableId)) continue
    const links = linksOf(row, find)
    if (links.length > row.links.length) rows.update(eventRows, row.id, { links })
  }
}

/** The brackets stay in the rows, as words, until a table takes that name again. */
export function unlink(context: Context, id: string): void {
  const { rows } = context
  for (const row of rowsLinkedTo(context, id)) {
    rows.update(eventRows, row.id, { links: row.links.filter(({ tableId }) => tableId !== id) })
  }
  for (const row of rows.list(eventRows, { nestedId: id })) {
    rows.update(eventRows, row.id, { nestedId: null })
  }
}
