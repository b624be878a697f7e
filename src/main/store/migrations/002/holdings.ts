import type { Database } from 'better-sqlite3'
import { fillImages } from './fill-images'

/** Places that someone holds, the forces that besiege them, and the squads' pay. */
export function upgradeHoldings(db: Database): void {
  db.exec(`
    ALTER TABLE groups ADD pay INTEGER NOT NULL DEFAULT 0;

    CREATE TABLE holdings (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      owner TEXT NOT NULL,
      walls INTEGER NOT NULL,
      rations INTEGER NOT NULL,
      income INTEGER NOT NULL,
      harvest INTEGER NOT NULL,
      besieged_at INTEGER,
      inside_ids TEXT NOT NULL,
      seen TEXT
    ) STRICT;
    CREATE INDEX holdings_order ON holdings (position);

    CREATE TABLE sieges (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      holding_id TEXT NOT NULL,
      arrived INTEGER NOT NULL,
      every INTEGER,
      assault_at INTEGER,
      fight_id TEXT,
      judged INTEGER NOT NULL,
      taken TEXT
    ) STRICT;
    CREATE INDEX sieges_order ON sieges (position);
  `)
  fillImages(db, 'groups', { pay: 0 })
}
