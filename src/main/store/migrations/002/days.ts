import type { Database } from 'better-sqlite3'
import { fillImages } from './fill-images'

/** Weather, what recurs, and each group's round of sleep and meals. */
export function upgradeDays(db: Database): void {
  db.exec(`
    CREATE TABLE climates (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      name TEXT,
      rows TEXT NOT NULL,
      map_ids TEXT NOT NULL,
      zone_ids TEXT NOT NULL,
      seed TEXT NOT NULL
    ) STRICT;
    CREATE INDEX climates_order ON climates (position);

    CREATE TABLE weather_days (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      climate_id TEXT NOT NULL,
      at INTEGER NOT NULL,
      weather TEXT NOT NULL,
      chosen INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX weather_days_order ON weather_days (position);

    CREATE TABLE occasions (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      name TEXT,
      recurrence TEXT NOT NULL,
      secret INTEGER NOT NULL,
      stops INTEGER NOT NULL,
      table_id TEXT
    ) STRICT;
    CREATE INDEX occasions_order ON occasions (position);

    ALTER TABLE groups ADD routine TEXT;
  `)
  fillImages(db, 'groups', { routine: null })
}
