import type { Database } from 'better-sqlite3'

/** What the players have been told. */
export function upgradePosts(db: Database): void {
  db.exec(`
    CREATE TABLE copies (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      at INTEGER NOT NULL,
      text TEXT NOT NULL,
      own_words TEXT NOT NULL,
      told TEXT NOT NULL,
      mistakes TEXT NOT NULL
    ) STRICT;
    CREATE INDEX copies_order ON copies (position);
  `)
}
