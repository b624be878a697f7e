import fs from 'node:fs'
import path from 'node:path'
import { refuse } from '@api/base/errors'
import { takePicturesBack } from './backup/shared-pictures'
import { explainingFailure } from './failures'
import { BUSY_MILLISECONDS } from './locks'
import { migrate, versionOf } from './migrate'
import { MIGRATIONS } from './migrations'
import { hasOwnTables } from './untrusted-schema'
import Sqlite, { type Database } from 'better-sqlite3'

export { explainingFailure }
export { EXTENSION } from './file-names'

/** "STVK" in ASCII. */
const APPLICATION_ID = 0x5354564b
/** A larger file would be slow to open, and is checked by its next backup. */
const CHECKED_BYTES = 16 * 2 ** 20

function connect(file: string): Database {
  // An absolute path keeps SQLite from reading a name such as `:memory:` as its own.
  return new Sqlite(path.resolve(file), { fileMustExist: true, timeout: BUSY_MILLISECONDS })
}

function configure(db: Database): void {
  // People copy and sync these files, and a copy of an open WAL database can lack its data.
  db.pragma('journal_mode = DELETE')
  db.pragma('synchronous = EXTRA')
  // On macOS a plain fsync leaves the data in the drive's cache.
  db.pragma('fullfsync = ON')
  db.pragma('foreign_keys = ON')
  db.pragma('trusted_schema = OFF')
}

export function openFile(file: string, migrations = MIGRATIONS): Database {
  return explainingFailure(file, () => {
    const stats = fs.statSync(file)
    if (!stats.isFile()) refuse('fileForeign', { file })
    const db = connect(file)
    try {
      const ours = db.pragma('application_id', { simple: true }) === APPLICATION_ID
      if (!ours || versionOf(db) === 0) refuse('fileForeign', { file })
      if (versionOf(db) > migrations.length) refuse('fileNewer', { file })
      configure(db)
      const isUnsound =
        stats.size <= CHECKED_BYTES && db.pragma('quick_check', { simple: true }) !== 'ok'
      if (isUnsound) refuse('fileDamaged', { file })
      migrate(db, migrations)
      if (!hasOwnTables(db)) refuse('fileDamaged', { file })
      // It may be a backup, opened where it lies.
      takePicturesBack(db, file)
      return db
    } catch (error) {
      db.close()
      throw error
    }
  })
}

/** For a look into a backup, which nothing may change. */
export function openToRead(file: string): Database {
  const db = new Sqlite(path.resolve(file), { readonly: true, fileMustExist: true })
  db.pragma('trusted_schema = OFF')
  return db
}

/** Makes and fills a new file in one transaction; if that fails, no file is left. */
export function createFile(file: string, fill: (db: Database) => void): void {
  explainingFailure(file, () => {
    fs.closeSync(fs.openSync(file, 'wx'))
    const db = connect(file)
    try {
      configure(db)
      db.transaction(() => {
        db.pragma(`application_id = ${APPLICATION_ID}`)
        migrate(db, MIGRATIONS)
        fill(db)
      }).immediate()
      db.close()
    } catch (error) {
      db.close()
      fs.rmSync(file)
      throw error
    }
  })
}
