import type { Database } from 'better-sqlite3'
import { backUp } from './backup/backups'
import { forgetHistory } from './history'
import type { Migration } from './migrations'
import { disarm } from './untrusted-schema'

export const versionOf = (db: Database): number =>
  db.pragma('user_version', { simple: true }) as number

/** Brings a file up to date, wholly or not at all, after a backup. */
export function migrate(db: Database, migrations: Migration[]): void {
  const found = versionOf(db)
  if (found === migrations.length) return
  if (found > 0) backUp(db, 'upgrade')

  // Rebuilding a table drops the old one, which other tables still refer to.
  db.pragma('foreign_keys = OFF')
  try {
    db.transaction(() => {
      disarm(db)
      // Read again under the lock: another program may have just done the same.
      for (const migration of migrations.slice(versionOf(db))) {
        migration.run(db)
        if (!migration.keepsHistory) forgetHistory(db)
      }
      if (db.prepare('PRAGMA foreign_key_check').get())
        throw new Error('A migration broke a reference')
      db.pragma(`user_version = ${migrations.length}`)
    }).immediate()
  } finally {
    db.pragma('foreign_keys = ON')
  }
}
