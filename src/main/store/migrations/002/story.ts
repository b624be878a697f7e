import type { Database } from 'better-sqlite3'

/** The search for how entries read, and the way from a post to what it told. */
export function upgradeStory(db: Database): void {
  db.exec(`
    -- Its rowid is the position of an entry.
    CREATE VIRTUAL TABLE search_entries USING fts5 (
      words, content = '', contentless_delete = 1, detail = none
    );

    -- The last position that it has reached. With no row, the index is made when the file opens.
    CREATE TABLE search_progress (id INTEGER PRIMARY KEY, reached INTEGER NOT NULL) STRICT;
    INSERT INTO search_progress SELECT 1, 0 WHERE NOT EXISTS (SELECT 1 FROM campaign);

    CREATE INDEX published_by_post ON published (post_id, position);
    CREATE INDEX posts_by_time ON posts (at, position, real_time, id);
  `)
}
