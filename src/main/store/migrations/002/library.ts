import type { Database } from 'better-sqlite3'

/** Which foe or table each part of the starter library became. */
export function upgradeLibrary(db: Database): void {
  db.exec(`
    CREATE TABLE library_parts (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      thing_id TEXT NOT NULL
    ) STRICT;
    CREATE INDEX library_parts_order ON library_parts (position);
  `)
}
