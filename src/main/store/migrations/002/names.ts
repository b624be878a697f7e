import type { Database } from 'better-sqlite3'

/** The GM's corrections to the forms of names. */
export function upgradeNames(db: Database): void {
  db.exec(`
    CREATE TABLE name_forms (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      corrected TEXT NOT NULL
    ) STRICT;
    CREATE INDEX name_forms_order ON name_forms (position);
  `)
}
