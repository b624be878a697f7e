import { getTableColumns, getTableName } from 'drizzle-orm'
import { toSnakeCase } from 'drizzle-orm/casing'
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core'
import type { Columns } from './images'
import type { AnyRow } from './row-cache'
import type { Row, Table } from './rows'
import * as schema from './schema'

interface Field {
  field: string
  name: string
  column: SQLiteColumn
}

export const fieldsOf = (table: Table): Field[] =>
  Object.entries(getTableColumns<SQLiteTable>(table))
    .filter(([field]) => field !== 'position')
    .map(([field, column]) => ({ field, name: toSnakeCase(field), column }))

const FIELDS = new Map<string, Field[]>(
  Object.values<Table>(schema).map((table) => [getTableName(table), fieldsOf(table)]),
)

/** Makes rows of the values of every column but the position. Drizzle's own way is much slower. */
export function decoderOf(table: Table): (values: unknown[]) => AnyRow {
  const fields = fieldsOf(table)
  return (values) => {
    const row: Record<string, unknown> = {}
    let index = 0
    for (const { field, column } of fields) {
      const stored = values[index++]
      row[field] = stored === null ? null : column.mapFromDriverValue(stored)
    }
    return row as AnyRow
  }
}

/** A whole image, as a read of its table would give it. */
export function rowOf<T extends Table>(table: T | string, columns: Columns): Row<T> {
  const fields = FIELDS.get(typeof table === 'string' ? table : getTableName(table)) ?? []
  return Object.fromEntries(
    fields.map(({ field, name, column }) => {
      const stored = columns[name] ?? null
      return [field, stored === null ? null : column.mapFromDriverValue(stored)]
    }),
  ) as Row<T>
}

const FIELDS_BY_NAME = new Map(
  [...FIELDS].map(([table, fields]) => [table, new Map(fields.map((each) => [each.field, each]))]),
)

export function fieldOf(table: string, field: string): Field {
  const known = FIELDS_BY_NAME.get(table)?.get(field)
  if (!known) throw new Error(`${table} has no field ${field}`)
  return known
}

/** Some fields of a row, as its table would store them. */
export function columnsFor(table: string, fields: Record<string, unknown>): Columns {
  const columns: Columns = {}
  for (const [field, value] of Object.entries(fields)) {
    const known = FIELDS_BY_NAME.get(table)?.get(field)
    if (known)
      columns[known.name] = (known.column.mapToDriverValue(value) ?? null) as Columns[string]
  }
  return columns
}
