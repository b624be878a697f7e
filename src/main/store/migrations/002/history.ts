import type { Database } from 'better-sqlite3'

/** What a step read, and by which rules it was played. */
export function upgradeHistory(db: Database): void {
  db.exec('')
}
