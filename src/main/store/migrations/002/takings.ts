import type { Database } from 'better-sqlite3'

/** What each encounter has taken, to be given back if it is cancelled. */
export function upgradeTakings(db: Database): void {
  db.exec(`
    CREATE TABLE takings (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      encounter_id TEXT NOT NULL,
      holder_table TEXT NOT NULL,
      holder_id TEXT NOT NULL,
      taken TEXT NOT NULL,
      at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX takings_order ON takings (position);
    CREATE INDEX takings_by_encounter ON takings (encounter_id, position);
    CREATE INDEX takings_by_holder ON takings (holder_id, position);
  `)
}
