import type { Database } from 'better-sqlite3'
import { fillImages } from './fill-images'

/** People, factions and their plans, quests and rumours; and rich text for anything's notes. */
export function upgradeAtlas(db: Database): void {
  db.exec(`
    ALTER TABLE prose ADD document TEXT;
    ALTER TABLE prose ADD links TEXT;

    ALTER TABLE places ADD faction_id TEXT;
    ALTER TABLE places ADD picture TEXT;
    ALTER TABLE places ADD note_id TEXT;

    CREATE TABLE people (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      name TEXT NOT NULL,
      role TEXT NOT NULL,
      place_id TEXT,
      faction_id TEXT,
      foe_id TEXT,
      attitude TEXT NOT NULL,
      ties TEXT NOT NULL,
      known INTEGER NOT NULL,
      picture TEXT,
      in_note INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX people_order ON people (position);

    CREATE TABLE factions (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      name TEXT NOT NULL,
      aim TEXT NOT NULL,
      force_ids TEXT NOT NULL,
      known INTEGER NOT NULL,
      picture TEXT
    ) STRICT;
    CREATE INDEX factions_order ON factions (position);

    CREATE TABLE plan_steps (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      faction_id TEXT NOT NULL REFERENCES factions DEFERRABLE INITIALLY DEFERRED,
      text TEXT NOT NULL,
      at INTEGER,
      deeds TEXT NOT NULL,
      state TEXT NOT NULL
    ) STRICT;
    CREATE INDEX plan_steps_order ON plan_steps (position);
    CREATE INDEX plan_steps_by_faction ON plan_steps (faction_id, position);

    CREATE TABLE quests (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      name TEXT NOT NULL,
      goal TEXT NOT NULL,
      giver_id TEXT,
      target_id TEXT,
      term INTEGER,
      due_at INTEGER,
      running INTEGER NOT NULL,
      state TEXT NOT NULL,
      reward TEXT,
      paid INTEGER NOT NULL,
      known INTEGER NOT NULL,
      picture TEXT,
      in_note INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX quests_order ON quests (position);

    CREATE TABLE rumours (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      name TEXT NOT NULL,
      truth INTEGER NOT NULL,
      target_id TEXT,
      place_id TEXT,
      reveals INTEGER NOT NULL,
      afoot INTEGER NOT NULL,
      heard_at INTEGER,
      heard_in_id TEXT,
      picture TEXT
    ) STRICT;
    CREATE INDEX rumours_order ON rumours (position);
  `)
  fillImages(db, 'places', { faction_id: null, picture: null, note_id: null })
}
