import type { Database } from 'better-sqlite3'

/** What the file knows of itself: its line of commits, and since when a picture has been unused. */
export function upgradeFile(db: Database): void {
  db.exec(`
    CREATE TABLE commits (number INTEGER PRIMARY KEY, mark TEXT NOT NULL) STRICT;
    INSERT INTO commits VALUES (1, hex(randomblob(6)));
    CREATE TABLE commit_rows (number INTEGER PRIMARY KEY, keys TEXT NOT NULL) STRICT;
    CREATE TABLE unused_pictures (hash TEXT PRIMARY KEY, since INTEGER NOT NULL) STRICT`)
}
