import type { Database } from 'better-sqlite3'
import { fillImages } from './fill-images'

/** A table's further columns and its purpose; a row's cells, its references and what it makes. */
export function upgradeTables(db: Database): void {
  db.exec(`
    ALTER TABLE event_tables ADD columns TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE event_tables ADD purpose TEXT;
    ALTER TABLE event_tables ADD makes TEXT;
    ALTER TABLE event_rows ADD cells TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE event_rows ADD links TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE event_rows ADD makes TEXT;
    ALTER TABLE event_rows ADD rating INTEGER`)
  fillImages(db, 'event_tables', { columns: '[]', purpose: null, makes: null })
  fillImages(db, 'event_rows', { cells: '[]', links: '[]', makes: null, rating: null })
}
