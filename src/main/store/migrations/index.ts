import type { Database } from 'better-sqlite3'
import initial from './001-initial.sql?raw'
import { toFormat2 } from './002'

export interface Migration {
  run(db: Database): void
  /**
   * Whether stored row images and inputs still fit afterwards, as they are or as `run` rewrote
   * them. If not, undo stops at the upgrade.
   */
  keepsHistory: boolean
}

/** The format version of a file is the number of these that it has been through. */
export const MIGRATIONS: Migration[] = [
  { run: (db) => db.exec(initial), keepsHistory: true },
  { run: toFormat2, keepsHistory: true },
]
