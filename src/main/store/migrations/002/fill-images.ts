import type { Database } from 'better-sqlite3'

interface Image {
  table: string
  before: object | null
  after: object | null
}

/** The image of an insertion or a deletion holds the whole row, so it needs the new columns too. */
export function fillImages(db: Database, name: string, columns: object): void {
  const write = db.prepare('UPDATE history_steps SET images = ? WHERE id = ?')
  const read = db.prepare<[number], string>('SELECT images FROM history_steps WHERE id = ?').pluck()
  const ids = db
    .prepare<[string], number>(
      `SELECT id FROM history_steps WHERE EXISTS (
        SELECT 1 FROM json_each(images)
        WHERE value ->> 'table' = ? AND (value ->> 'before' IS NULL OR value ->> 'after' IS NULL))`,
    )
    .pluck()
    .all(name)
  for (const id of ids) {
    const images = JSON.parse(read.get(id) ?? '[]') as Image[]
    for (const { table, before, after } of images) {
      if (table === name && !(before && after)) Object.assign(before ?? after ?? {}, columns)
    }
    write.run(JSON.stringify(images), id)
  }
}
