import Sqlite, { type Database } from 'better-sqlite3'
import { getTableName } from 'drizzle-orm'
import { z } from 'zod'
import { eachRow } from './each-row'
import { MIGRATIONS, type Migration } from './migrations'
import type { Table } from './rows'
import { quote } from './untrusted-schema'
import * as schema from './schema'

/** The rows of an export; `undefined` for a table that it lacks. */
export type RowsOf = (table: string) => Iterable<unknown> | undefined

/** Each row, held to its shape. The error's path names the table, the row and the field. */
export function* checkedRows<Row>(
  rowsOf: RowsOf,
  table: string,
  shape: z.ZodType<Row>,
): Generator<Row, void> {
  const fail = (...path: PropertyKey[]) =>
    new z.ZodRealError([{ code: 'custom', path: [table, ...path], message: '' }])
  const rows = rowsOf(table)
  if (!rows) throw fail()
  let index = 0
  for (const row of rows) {
    const result = shape.safeParse(row)
    if (!result.success) throw fail(index, ...(result.error.issues[0]?.path ?? []))
    yield result.data
    index++
  }
}

const fieldOf = (column: string) =>
  column.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase())

/** No column of a released format holds a bare string as JSON, so a value tells how it is stored. */
function stored(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value)
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : value
}

/** Fills every table of rows that the file has, by the columns that it has. */
function fill(db: Database, rowsOf: RowsOf): void {
  const names = db
    .prepare<[], string>(
      `SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
       WHERE t.type = 'table' AND c.name = 'position' AND t.name NOT GLOB 'history_*'`,
    )
    .pluck()
  const columnsOf = db
    .prepare<[string], string>("SELECT name FROM pragma_table_info(?) WHERE name != 'position'")
    .pluck()
  for (const table of names.all()) {
    const columns = columnsOf.all(table)
    const fields = columns.map(fieldOf)
    const shape = z.strictObject(
      Object.fromEntries(fields.map((field) => [field, z.custom((each) => each !== undefined)])),
    )
    const insert = db.prepare(
      `INSERT INTO ${quote(table)} (position, ${columns.map(quote).join()}) VALUES (?${', ?'.repeat(columns.length)})`,
    )
    let position = 0
    for (const row of checkedRows(rowsOf, table, shape))
      insert.run(++position, ...fields.map((field) => stored(row[field])))
  }
}

/**
 * Gives `use` the rows of an older export as they are today. They are put into a scratch file of
 * their own format, and go through the same migrations as a campaign does.
 */
export function withUpgraded<Value>(
  rowsOf: RowsOf,
  version: number,
  use: (upgraded: RowsOf) => Value,
  migrations: Migration[] = MIGRATIONS,
): Value {
  const db = new Sqlite('')
  try {
    db.pragma('foreign_keys = OFF')
    return db.transaction(() => {
      for (const migration of migrations.slice(0, version)) migration.run(db)
      fill(db, rowsOf)
      for (const migration of migrations.slice(version)) migration.run(db)
      return use((name) => {
        const table = Object.values<Table>(schema).find((each) => getTableName(each) === name)
        return table && eachRow(db, table)
      })
    })()
  } finally {
    db.close()
  }
}
