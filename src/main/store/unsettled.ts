import type { Database } from 'better-sqlite3'

/** Of `c`, an entry, and `p`, its mark; either may be missing. */
const UNTOLD = 'c.secret = 0 AND p.id IS NULL'
export const TOLD_OTHERWISE = 'p.entry IS NOT NULL AND (c.entry IS NOT p.entry OR c.at IS NOT p.at)'

/**
 * Keeps `unsettled`: the ids under which the chronicle and its published marks disagree. They are
 * few, but finding them reads both tables whole, so that is done once and writes are followed from
 * then on. The tables are temporary, and so go back with a transaction that is rolled back.
 */
export class Unsettled {
  constructor(private readonly db: Database) {
    db.exec(`
      CREATE TEMP TABLE IF NOT EXISTS unsettled (id TEXT PRIMARY KEY) WITHOUT ROWID;
      CREATE TEMP TABLE IF NOT EXISTS unsettled_since (version INTEGER)`)
    for (const table of ['chronicle', 'published'])
      for (const [event, row] of Object.entries({ INSERT: 'NEW', UPDATE: 'NEW', DELETE: 'OLD' }))
        db.exec(`
          CREATE TEMP TRIGGER IF NOT EXISTS unsettle_${table}_${event} AFTER ${event} ON main.${table}
          WHEN EXISTS (SELECT 1 FROM unsettled_since)
          BEGIN INSERT OR IGNORE INTO unsettled VALUES (${row}.id); END`)
  }

  catchUp(): void {
    const { db } = this
    // It moves when another program writes, which fires none of these triggers.
    const version = Number(db.pragma('data_version', { simple: true }))
    const isFollowed = db.prepare('SELECT 1 FROM unsettled_since WHERE version = ?').get(version)
    if (!isFollowed)
      db.exec(`
        INSERT OR IGNORE INTO unsettled
        SELECT c.id FROM chronicle c LEFT JOIN published p USING (id) WHERE ${UNTOLD} UNION ALL
        SELECT p.id FROM published p LEFT JOIN chronicle c USING (id) WHERE ${TOLD_OTHERWISE};
        DELETE FROM unsettled_since;
        INSERT INTO unsettled_since VALUES (${version})`)
    db.exec(`
      DELETE FROM unsettled WHERE id IN (
        SELECT u.id FROM unsettled u
        LEFT JOIN chronicle c ON c.id = u.id LEFT JOIN published p ON p.id = u.id
        WHERE (${UNTOLD} OR ${TOLD_OTHERWISE}) IS NOT TRUE)`)
  }
}
