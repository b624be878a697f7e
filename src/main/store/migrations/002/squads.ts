import type { Database } from 'better-sqlite3'
import { fillImages } from './fill-images'

/** A force's full muster and its orders, and what squads did in an encounter. */
export function upgradeSquads(db: Database): void {
  db.exec(`
    ALTER TABLE groups ADD muster TEXT;
    ALTER TABLE groups ADD fight_order TEXT;
    ALTER TABLE groups ADD came_from INTEGER;
    ALTER TABLE groups ADD queue TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE encounters ADD aid TEXT;
    ALTER TABLE encounters ADD skirmish TEXT;
    ALTER TABLE reports ADD encounter_id TEXT`)
  fillImages(db, 'groups', { muster: null, fight_order: null, came_from: null, queue: '[]' })
  fillImages(db, 'encounters', { aid: null, skirmish: null })
  fillImages(db, 'reports', { encounter_id: null })
}
