import type { Database } from 'better-sqlite3'
import { fillImages } from './fill-images'

/** Heroes who walk beside a mounted party, and places where no event is rolled. */
export function upgradeRoad(db: Database): void {
  db.exec(`
    ALTER TABLE groups ADD walker_ids TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE places ADD safe INTEGER NOT NULL DEFAULT 0`)
  fillImages(db, 'groups', { walker_ids: '[]' })
  fillImages(db, 'places', { safe: 0 })
}
