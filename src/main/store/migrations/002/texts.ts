import type { Database } from 'better-sqlite3'

/** Earlier versions of notes and drafts. */
export function upgradeTexts(db: Database): void {
  db.exec('')
}
