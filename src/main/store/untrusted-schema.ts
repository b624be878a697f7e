import type { Database } from 'better-sqlite3'
import { getTableName } from 'drizzle-orm'
import type { Table } from './rows'
import * as schema from './schema'

export const ROW_TABLES: string[] = Object.values<Table>(schema).map((table) => getTableName(table))

const OTHER_TABLES = [
  'pictures',
  'unused_pictures',
  'commits',
  'commit_rows',
  'search_rows',
  'search_words',
  'search_entries',
  'search_progress',
  'history_steps',
  'history_dice',
  'history_moves',
  'history_head',
]

export const quote = (name: string): string => `"${name.replaceAll('"', '""')}"`

/** A view in a table's place would be run by every read of it. */
export function hasOwnTables(db: Database): boolean {
  const tables = new Set(
    db
      .prepare<[], string>("SELECT name FROM main.sqlite_schema WHERE type = 'table'")
      .pluck()
      .all(),
  )
  return [...ROW_TABLES, ...OTHER_TABLES].every((name) => tables.has(name))
}

/** Drops the triggers and views that someone put in the file. A campaign has none of its own. */
export function disarm(db: Database): void {
  const strangers = db.prepare<[], { type: string; name: string }>(
    "SELECT type, name FROM main.sqlite_schema WHERE type IN ('trigger', 'view')",
  )
  for (const { type, name } of strangers.all())
    db.exec(`DROP ${type} IF EXISTS main.${quote(name)}`)
}
