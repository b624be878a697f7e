import type { Database } from 'better-sqlite3'

/** What a step read, what its dice were for, by which rules it was played, and whose images it borrows. */
export function upgradeHistory(db: Database): void {
  db.exec(`
    ALTER TABLE history_steps ADD rules INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE history_steps ADD reasons TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE history_steps ADD ids TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE history_steps ADD reads TEXT NOT NULL DEFAULT 'null';
    ALTER TABLE history_steps ADD base INTEGER;
    ALTER TABLE chronicle ADD hero_ids TEXT NOT NULL DEFAULT '[]'`)
  indexHeroes(db)
}

type Columns = Record<string, string | number | null>
/** Heroes' names, by id. */
type Names = Map<string, string>

interface Image {
  table: string
  id: string
  before: Columns | null
  after: Columns | null
}

const NAMING_FIELDS = /^(hero(es)?|who|names|to|from|by|target|opponent|observer|ward)$/
const LISTS_OF_NAMED = /^(heroes|impacts|damage)$/

function namesIn(value: unknown, field = '', list = ''): string[] {
  if (typeof value === 'string')
    return NAMING_FIELDS.test(field) || (field === 'name' && LISTS_OF_NAMED.test(list))
      ? [value]
      : []
  if (Array.isArray(value)) return value.flatMap((each) => namesIn(each, field, list))
  return Object.entries(value ?? {}).flatMap(([name, each]) => namesIn(each, name, field))
}

/** Format 1 names most of an entry's heroes only by what they were called at the time. */
function heroIdsOf(row: Columns, names: Names): string {
  const entry = JSON.parse(String(row.entry)) as { who?: { id?: string }; foes?: string[] }
  const named = namesIn(entry).filter((name) => !entry.foes?.includes(name))
  const ids = [...names].flatMap(([id, name]) =>
    named.includes(name) || id === entry.who?.id ? id : [],
  )
  return JSON.stringify([...new Set([row.hero_id ?? [], ids].flat())])
}

function indexHeroes(db: Database): void {
  const ids = db.prepare<[], number>('SELECT id FROM history_steps ORDER BY id').pluck().all()
  const read = db.prepare<[number], { parent: number; images: string }>(
    'SELECT parent, images FROM history_steps WHERE id = ?',
  )
  const write = db.prepare('UPDATE history_steps SET images = ? WHERE id = ?')
  const present: Names = new Map(
    db.prepare<[], [string, string]>('SELECT id, name FROM heroes').raw().all(),
  )
  const namesAfter = new Map([[0, namesAtRoot(db, present)]])
  const indexed = new Map<string, string>()

  for (const id of ids) {
    const { parent = 0, images: text = '[]' } = read.get(id) ?? {}
    const images = JSON.parse(text) as Image[]
    const names = renamed(namesAfter.get(parent) ?? present, images, 'after')
    namesAfter.set(id, names)
    for (const { table, id: entryId, before, after } of images) {
      // An image of an update holds only the columns that changed.
      const whole = table === 'chronicle' && !(before && after) && (before ?? after)
      if (!whole) continue
      whole.hero_ids = (before && indexed.get(entryId)) ?? heroIdsOf(whole, names)
      indexed.set(entryId, whole.hero_ids)
    }
    if (images.some(({ table }) => table === 'chronicle')) write.run(JSON.stringify(images), id)
  }

  const update = db.prepare('UPDATE chronicle SET hero_ids = ? WHERE id = ?')
  const written = writtenOnPresentLine(db)
  for (const row of db.prepare<[], Columns>('SELECT id, hero_id, entry FROM chronicle').all())
    update.run(written.get(String(row.id)) ?? heroIdsOf(row, present), row.id)
}

/** The steps of the present line, from the head back. */
const presentLine = (db: Database, table: string): Image[][] =>
  db
    .prepare<[string], string>(
      `WITH RECURSIVE line (id) AS (
        SELECT step FROM history_head
        UNION SELECT parent FROM history_steps JOIN line USING (id))
      SELECT (SELECT json_group_array(json(value)) FROM json_each(images) WHERE value ->> 'table' = ?)
      FROM history_steps JOIN line USING (id) ORDER BY id DESC`,
    )
    .pluck()
    .all(table)
    .map((images) => JSON.parse(images) as Image[])

const namesAtRoot = (db: Database, present: Names): Names =>
  presentLine(db, 'heroes').reduce((names, images) => renamed(names, images, 'before'), present)

const writtenOnPresentLine = (db: Database) =>
  new Map(
    presentLine(db, 'chronicle')
      .flat()
      .flatMap(({ id, before, after }) => (before ? [] : [[id, after?.hero_ids] as const])),
  )

function renamed(names: Names, images: Image[], side: 'before' | 'after'): Names {
  const changes = images.filter(
    (image) => image.table === 'heroes' && (!image[side] || 'name' in image[side]),
  )
  if (changes.length === 0) return names
  const changed = new Map(names)
  for (const { id, [side]: row } of changes) {
    if (row) changed.set(id, String(row.name))
    else changed.delete(id)
  }
  return changed
}
