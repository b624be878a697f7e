import Sqlite, { type Database } from 'better-sqlite3'
import { getTableName } from 'drizzle-orm'
import { z } from 'zod'
import { MIGRATIONS, type Migration } from './migrations'
import type { Table } from './rows'
import { SqliteRows } from './sqlite-rows'
import { Transactions } from './transactions'
import { quote } from './untrusted-schema'
import * as schema from './schema'

/** The rows of an export, by table. */
export type Tables = Record<string, unknown[]>

const fieldOf = (column: string) =>
  column.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase())

/** No column of a released format holds a bare string as JSON, so a value tells how it is stored. */
function stored(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value)
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : value
}

/** Fills every table of rows that the file has, by the columns that it has. */
function fill(db: Database, tables: Record<string, unknown>): void {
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
    const row = z.strictObject(
      Object.fromEntries(fields.map((field) => [field, z.custom((each) => each !== undefined)])),
    )
    const insert = db.prepare(
      `INSERT INTO ${quote(table)} (position, ${columns.map(quote).join()}) VALUES (?${', ?'.repeat(columns.length)})`,
    )
    const rows = z.object({ [table]: z.array(row) }).parse(tables)[table] ?? []
    for (const [index, each] of rows.entries())
      insert.run(index + 1, ...fields.map((field) => stored(each[field])))
  }
}

/**
 * The rows of an older export as they are today. They are put into a scratch file of their own
 * format, and go through the same migrations as a campaign does.
 */
export function upgradeExport(
  tables: Record<string, unknown>,
  version: number,
  migrations: Migration[] = MIGRATIONS,
): Tables {
  const db = new Sqlite('')
  try {
    db.pragma('foreign_keys = OFF')
    return db.transaction(() => {
      for (const migration of migrations.slice(0, version)) migration.run(db)
      fill(db, tables)
      for (const migration of migrations.slice(version)) migration.run(db)
      const rows = new SqliteRows(db, new Transactions(db))
      return Object.fromEntries(
        Object.values<Table>(schema).map((table) => [getTableName(table), rows.list(table)]),
      )
    })()
  } finally {
    db.close()
  }
}
