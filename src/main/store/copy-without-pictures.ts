import Sqlite, { type Database } from 'better-sqlite3'
import { migrate } from './migrate'
import { MIGRATIONS } from './migrations'
import { pace } from './pace'
import { quote } from './untrusted-schema'

const LEFT_OUT = ['pictures', 'unused_pictures', 'commit_rows']

/**
 * A copy to play with, which is gone when it is closed. SQLite keeps what fits of it in memory, and
 * the rest in a file that has no name.
 */
export function copyWithoutPictures(file: string): Database {
  const db = new Sqlite('')
  try {
    db.pragma('trusted_schema = OFF')
    migrate(db, MIGRATIONS)
    // The word index is copied through its own tables, which SQLite otherwise guards.
    db.unsafeMode(true).pragma('foreign_keys = OFF')
    db.prepare('ATTACH ? AS original').run(file)
    const tables = db
      .prepare<[], string>(
        `SELECT name FROM pragma_table_list
         WHERE schema = 'main' AND type IN ('table', 'shadow') AND name NOT GLOB 'sqlite_*'`,
      )
      .pluck()
      .all()
      .filter((table) => !LEFT_OUT.includes(table))
    db.transaction(() => {
      for (const table of tables.map(quote)) {
        pace.report('past')
        db.exec(
          `DELETE FROM main.${table}; INSERT INTO main.${table} SELECT * FROM original.${table}`,
        )
      }
    })()
    db.exec('DETACH original; PRAGMA foreign_keys = ON')
    return db.unsafeMode(false)
  } catch (error) {
    db.close()
    throw error
  }
}
