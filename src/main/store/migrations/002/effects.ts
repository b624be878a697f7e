import type { Database } from 'better-sqlite3'

/** Effects that are laid on heroes, tokens, items and groups. */
export function upgradeEffects(db: Database): void {
  db.exec(`
    CREATE TABLE effects (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      bearer_id TEXT NOT NULL,
      bearer_kind TEXT NOT NULL,
      fight_id TEXT,
      encounter_id TEXT,
      name TEXT NOT NULL,
      description TEXT NOT NULL,
      source TEXT NOT NULL,
      modifiers TEXT NOT NULL,
      damage_dice TEXT NOT NULL,
      each_round TEXT NOT NULL,
      began INTEGER NOT NULL,
      ends TEXT NOT NULL,
      fresh INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX effects_order ON effects (position);
    CREATE INDEX effects_by_bearer ON effects (bearer_id, position);
    CREATE INDEX effects_by_fight ON effects (fight_id, position);
  `)
}
