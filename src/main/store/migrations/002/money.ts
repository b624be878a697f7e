import type { Database } from 'better-sqlite3'

/** Purses and the ledger. */
export function upgradeMoney(db: Database): void {
  db.exec(`
    CREATE TABLE purses (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      coins INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX purses_order ON purses (position);

    CREATE TABLE ledger (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      at INTEGER NOT NULL,
      from_id TEXT,
      from_name TEXT,
      to_id TEXT,
      to_name TEXT,
      amount INTEGER NOT NULL,
      cause TEXT NOT NULL,
      note TEXT NOT NULL
    ) STRICT;
    CREATE INDEX ledger_order ON ledger (position);
  `)
}
