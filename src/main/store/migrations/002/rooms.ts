import type { Database } from 'better-sqlite3'
import { fillImages } from './fill-images'

const NO_REWARD = '{"xp":0,"coins":"","items":[],"tableId":null}'

/** Rooms and their ways, and the rewards that prep brings into an encounter. */
export function upgradeRooms(db: Database): void {
  db.exec(`
    CREATE TABLE rooms (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      place_id TEXT NOT NULL REFERENCES places DEFERRABLE INITIALLY DEFERRED,
      name TEXT NOT NULL,
      text TEXT NOT NULL,
      secret TEXT NOT NULL,
      entrance INTEGER NOT NULL,
      rating INTEGER,
      foes TEXT NOT NULL,
      trap TEXT,
      minutes INTEGER NOT NULL,
      reward TEXT NOT NULL,
      seen INTEGER NOT NULL,
      won INTEGER NOT NULL,
      disarmed INTEGER NOT NULL,
      rewarded INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX rooms_order ON rooms (position);
    CREATE INDEX rooms_by_place ON rooms (place_id, position);

    CREATE TABLE ways (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      place_id TEXT NOT NULL,
      from_id TEXT NOT NULL REFERENCES rooms DEFERRABLE INITIALLY DEFERRED,
      to_id TEXT NOT NULL REFERENCES rooms DEFERRABLE INITIALLY DEFERRED,
      hidden_by TEXT,
      found INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX ways_order ON ways (position);
    CREATE INDEX ways_by_place ON ways (place_id, position);
    CREATE INDEX ways_by_start ON ways (from_id);
    CREATE INDEX ways_by_end ON ways (to_id);

    CREATE TABLE delves (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      room_id TEXT NOT NULL,
      minutes_left INTEGER
    ) STRICT;
    CREATE INDEX delves_order ON delves (position);

    ALTER TABLE prepared ADD reward TEXT NOT NULL DEFAULT '${NO_REWARD}';
    ALTER TABLE encounters ADD room_id TEXT;
    ALTER TABLE encounters ADD prize TEXT;
    CREATE INDEX encounters_by_room ON encounters (room_id, position) WHERE room_id IS NOT NULL;
  `)
  fillImages(db, 'prepared', { reward: NO_REWARD })
  fillImages(db, 'encounters', { room_id: null, prize: null })
}
