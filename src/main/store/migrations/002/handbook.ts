import type { Database } from 'better-sqlite3'

/** The zones and forces that the players know of, what was copied of their handbook, and what was withheld. */
export function upgradeHandbook(db: Database): void {
  db.exec(`
    CREATE TABLE known_zones (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      renown TEXT NOT NULL
    ) STRICT;
    CREATE INDEX known_zones_order ON known_zones (position);

    CREATE TABLE sightings (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      site TEXT NOT NULL,
      at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX sightings_order ON sightings (position);

    CREATE TABLE section_copies (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      stamp TEXT NOT NULL,
      real_time INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX section_copies_order ON section_copies (position);

    CREATE TABLE withheld (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX withheld_order ON withheld (position);
  `)
}
