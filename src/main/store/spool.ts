import Sqlite, { type Statement } from 'better-sqlite3'

/** Lists of any length, which wait in a temporary file that goes when this is closed. */
export class Spool {
  private readonly db = new Sqlite('').exec(`
    CREATE TABLE items (list TEXT, json TEXT);
    CREATE INDEX items_by_list ON items (list);
    BEGIN`)
  private readonly adding: Statement = this.db.prepare('INSERT INTO items VALUES (?, ?)')

  add(list: string, item: unknown): void {
    this.adding.run(list, JSON.stringify(item))
  }

  *itemsOf(list: string): Generator<unknown, void> {
    const texts = this.db.prepare<[string], string>(
      'SELECT json FROM items WHERE list = ? ORDER BY rowid',
    )
    for (const text of texts.pluck().iterate(list)) yield JSON.parse(text)
  }

  clear(): void {
    this.db.exec('DELETE FROM items')
  }

  close(): void {
    this.db.close()
  }
}
