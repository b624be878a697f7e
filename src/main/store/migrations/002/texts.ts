import type { Database } from 'better-sqlite3'

/** Earlier versions of notes and drafts. */
export function upgradeTexts(db: Database): void {
  db.exec(`
    CREATE TABLE text_versions (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      owner_id TEXT NOT NULL,
      part TEXT NOT NULL,
      real_time INTEGER NOT NULL,
      clashed INTEGER NOT NULL,
      body TEXT NOT NULL
    ) STRICT;
    CREATE INDEX text_versions_order ON text_versions (position);
    CREATE INDEX text_versions_by_owner ON text_versions (owner_id, position);
  `)
}
