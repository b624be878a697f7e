import type { Database } from 'better-sqlite3'
import { getTableName } from 'drizzle-orm'
import { rowOf } from './columns-to-row'
import type { Columns } from './images'
import type { Row, Table } from './rows'
import { quote } from './untrusted-schema'

/** A whole table in order, one row in memory at a time. Nothing may be written meanwhile. */
export function* eachRow<T extends Table>(db: Database, table: T): Generator<Row<T>, void> {
  const all = db.prepare<[], Columns>(
    `SELECT * FROM ${quote(getTableName(table))} ORDER BY position`,
  )
  for (const columns of all.iterate()) yield rowOf(table, columns)
}
