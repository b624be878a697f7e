import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import { MAX_COLUMNS } from '@api/world/table'
import { editRow } from '@main/base/editing'
import type { Context } from '@main/engine/context'
import { eventRows, eventTables } from '@main/store/schema'
import { linksOf, withColumnRenamed } from '@rules/tables/links'
import { isTypeable } from '@rules/tables/markup'
import { indexOfColumn } from '@rules/tables/table'
import { rowsLinkedTo } from './links'

export function checkedColumns(columns: string[]): string[] {
  if (columns.length > MAX_COLUMNS) refuse('tooManyColumns', { limit: MAX_COLUMNS })
  const twin = columns.find((name, index) => indexOfColumn(columns, name) !== index)
  return twin === undefined ? columns : refuse('columnTaken', { name: twin })
}

export function findColumn({ rows }: Context, id: string, column: string) {
  const { columns } = rows.get(eventTables, id)
  const index = indexOfColumn(columns, column)
  return index < 0 ? refuse('noColumn', { name: column }) : { columns, index }
}

function checkName(name: string, others: string[]): void {
  if (!isTypeable(name) || name.includes(':')) refuse('columnName')
  if (indexOfColumn(others, name) >= 0) refuse('columnTaken', { name })
}

export function addColumn(context: Context, { id, name }: ParsedInput<'table.addColumn'>): void {
  const { columns } = context.rows.get(eventTables, id)
  if (columns.length >= MAX_COLUMNS) refuse('tooManyColumns', { limit: MAX_COLUMNS })
  checkName(name, columns)
  editRow(context, eventTables, { id, changes: { columns: [...columns, name] } })
}

export function renameColumn(context: Context, input: ParsedInput<'table.renameColumn'>): void {
  const [{ rows }, { id, column: from, name: to }] = [context, input]
  const { columns, index } = findColumn(context, id, from)
  checkName(to, columns.toSpliced(index, 1))
  editRow(context, eventTables, { id, changes: { columns: columns.with(index, to) } })
  for (const row of [...rows.list(eventRows, { tableId: id }), ...rowsLinkedTo(context, id)]) {
    rows.update(eventRows, row.id, withColumnRenamed(row, id, { from, to }))
  }
}

export function removeColumn(context: Context, input: ParsedInput<'table.removeColumn'>): void {
  const [{ rows }, { id, column }] = [context, input]
  const { columns, index } = findColumn(context, id, column)
  editRow(context, eventTables, { id, changes: { columns: columns.toSpliced(index, 1) } })
  for (const row of rows.list(eventRows, { tableId: id })) {
    const cells = row.cells.toSpliced(index, 1)
    rows.update(eventRows, row.id, { cells, links: linksOf({ ...row, cells }, () => undefined) })
  }
}
