import type { Database } from 'better-sqlite3'

/** Purses and the ledger, the catalogue, and what towns offer. */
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

    CREATE TABLE wares (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      name TEXT NOT NULL,
      lookup TEXT NOT NULL,
      kind TEXT NOT NULL,
      price INTEGER,
      level INTEGER,
      circle INTEGER,
      figures TEXT NOT NULL,
      description TEXT NOT NULL,
      model TEXT
    ) STRICT;
    CREATE INDEX wares_order ON wares (position);
    CREATE INDEX wares_by_lookup ON wares (lookup, position);

    CREATE TABLE shops (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      place_id TEXT NOT NULL REFERENCES places DEFERRABLE INITIALLY DEFERRED,
      kind TEXT NOT NULL,
      name TEXT NOT NULL,
      percent INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX shops_order ON shops (position);
    CREATE INDEX shops_by_place ON shops (place_id, position);

    CREATE TABLE shop_offers (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL,
      shop_id TEXT NOT NULL REFERENCES shops DEFERRABLE INITIALLY DEFERRED,
      ware_id TEXT NOT NULL REFERENCES wares DEFERRABLE INITIALLY DEFERRED,
      remaining INTEGER,
      usual INTEGER,
      price INTEGER
    ) STRICT;
    CREATE INDEX shop_offers_order ON shop_offers (position);
    CREATE INDEX shop_offers_by_shop ON shop_offers (shop_id, position);
    CREATE INDEX shop_offers_by_ware ON shop_offers (ware_id, position);

    CREATE TABLE tool_places (
      id TEXT PRIMARY KEY,
      position INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX tool_places_order ON tool_places (position);
  `)
}
