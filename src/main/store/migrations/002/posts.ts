import type { Database } from 'better-sqlite3'

/** What the players have been told. */
export function upgradePosts(db: Database): void {
  db.exec('')
}
