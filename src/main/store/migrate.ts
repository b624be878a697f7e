import { refuse } from '@api/errors'
import Sqlite, { type Database } from 'better-sqlite3'
import fs from 'node:fs'
import path from 'node:path'
import { forgetHistory } from './history'
import type { Migration } from './migrations'

export const versionOf = (db: Database): number =>
  db.pragma('user_version', { simple: true }) as number

/** Brings a file up to date, wholly or not at all, after a backup beside it. */
export function migrate(db: Database, migrations: Migration[]): void {
  const found = versionOf(db)
  if (found === migrations.length) return
  if (found > 0) backUp(db, found)
  db.transaction(() => {
    // Read again under the lock: another program may have just done the same.
    for (const migration of migrations.slice(versionOf(db))) {
      migration.run(db)
      if (!migration.keepsHistory) forgetHistory(db)
    }
    db.pragma(`user_version = ${migrations.length}`)
  }).immediate()
}

function backUp(db: Database, version: number): void {
  const { dir, name, ext } = path.parse(db.name)
  const nameOf = (n: number) => path.join(dir, `${name}.format-${version}.backup-${n}${ext}`)
  let number = 1
  while (fs.existsSync(nameOf(number))) number++

  let sound: boolean
  try {
    db.prepare('VACUUM INTO ?').run(nameOf(number))
    const copy = new Sqlite(nameOf(number), { readonly: true })
    sound = copy.pragma('integrity_check', { simple: true }) === 'ok'
    copy.close()
  } catch {
    sound = false
  }
  if (!sound) refuse('backupFailed', { file: db.name })
}
