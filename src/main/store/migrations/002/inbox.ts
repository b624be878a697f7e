import type { Database } from 'better-sqlite3'

/** The players' posts, and what has been carried out for them. */
export function upgradeInbox(db: Database): void {
  db.exec(`
    CREATE TABLE player_posts (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      joined_to TEXT,
      split_from TEXT,
      hero_id TEXT,
      names TEXT NOT NULL,
      heading TEXT NOT NULL,
      lines TEXT NOT NULL,
      body TEXT NOT NULL,
      former TEXT,
      seen TEXT NOT NULL,
      clock TEXT,
      is_dated INTEGER NOT NULL,
      written_at INTEGER NOT NULL,
      number INTEGER,
      real_time INTEGER NOT NULL,
      at INTEGER NOT NULL,
      after_entry TEXT,
      state TEXT NOT NULL,
      answered_by TEXT,
      secret INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX player_posts_order ON player_posts (position);
    CREATE INDEX player_posts_by_head ON player_posts (joined_to, state, position);
    CREATE INDEX player_posts_by_hero ON player_posts (hero_id, position);
    CREATE INDEX player_posts_by_whole ON player_posts (split_from, position);

    CREATE TABLE nicknames (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      hero_id TEXT
    ) STRICT;
    CREATE INDEX nicknames_order ON nicknames (position);

    CREATE TABLE answers (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      post_ids TEXT NOT NULL
    ) STRICT;
    CREATE INDEX answers_order ON answers (position);

    CREATE TABLE deeds (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      post_id TEXT NOT NULL,
      thing TEXT,
      entry_ids TEXT NOT NULL
    ) STRICT;
    CREATE INDEX deeds_order ON deeds (position);
    CREATE INDEX deeds_by_post ON deeds (post_id, position);

    ALTER TABLE copies ADD COLUMN answers TEXT;
  `)
}
