import type { Database } from 'better-sqlite3'

export function upgradeCounts(db: Database): void {
  db.exec(`
    CREATE TABLE dawn_counts (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      at INTEGER NOT NULL,
      heads INTEGER NOT NULL,
      rations INTEGER NOT NULL,
      coins INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX dawn_counts_order ON dawn_counts (position);
  `)
}
