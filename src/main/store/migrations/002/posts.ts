import type { Database } from 'better-sqlite3'

/** Drafts, their copies, and the documents of published posts. */
export function upgradePosts(db: Database): void {
  db.exec(`
    CREATE TABLE copies (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      at INTEGER NOT NULL,
      text TEXT NOT NULL,
      own_words TEXT NOT NULL,
      told TEXT NOT NULL,
      mistakes TEXT NOT NULL,
      document TEXT,
      draft TEXT
    ) STRICT;
    CREATE INDEX copies_order ON copies (position);

    CREATE TABLE drafts (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      name TEXT NOT NULL,
      body TEXT NOT NULL,
      carried TEXT NOT NULL
    ) STRICT;
    CREATE INDEX drafts_order ON drafts (position);

    CREATE TABLE post_pages (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      document TEXT NOT NULL,
      source TEXT
    ) STRICT;
    CREATE INDEX post_pages_order ON post_pages (position);

    -- Entering a hex is most of a chronicle, and no post looks back for it.
    CREATE INDEX chronicle_by_group ON chronicle (group_id, entry ->> 'kind', at, position)
      WHERE group_id IS NOT NULL AND entry ->> 'kind' != 'entered';
  `)
}
