import type { Database, Statement } from 'better-sqlite3'
import { getTableName } from 'drizzle-orm'
import { pace } from './pace'
import type { Table } from './rows'
import { quote, ROW_TABLES } from './untrusted-schema'
import * as handbook from './schema/handbook'
import * as inbox from './schema/inbox'
import * as names from './schema/names'
import * as posts from './schema/posts'
import * as texts from './schema/texts'
import { preparedOnce } from './statements'

export type Columns = Record<string, string | number | null>

/** One row before and after a step. Where it stood on both sides, only what differs is kept. */
export interface Image {
  table: string
  id: string
  before: Columns | null
  after: Columns | null
}

interface Reference {
  column: string
  parent: string
}

const namesOf = (tables: Record<string, Table>) =>
  new Set(Object.values(tables).map((table): string => getTableName(table)))

/** No undo or retcon touches these. */
export const TIMELESS = namesOf({ ...texts, ...posts, ...inbox, ...handbook, ...names })

const [{ postPages, published, copies }, { nicknames, answers }] = [posts, inbox]
/** The search index follows the rest of them. A post's page comes and goes with the post. */
const UNWATCHED = namesOf({
  postPages,
  published,
  copies,
  nicknames,
  answers,
  ...handbook,
  ...names,
})

/** Catches every write to the game's tables, and writes caught images back. */
export class Images {
  private caught: Map<string, Image> | undefined
  private restoring = false
  private touched = new Map<string, Set<string>>()
  private readonly columns = new Map<string, string[]>()
  private readonly references = new Map<string, Reference[]>()
  private readonly sql: (text: string) => Statement

  constructor(
    private readonly db: Database,
    private readonly onRestored: (table: string, id: string) => void,
  ) {
    this.sql = preparedOnce(db)
    db.function(
      'capture_image',
      { varargs: true, directOnly: true },
      (table, event, id, ...pairs) => {
        this.catchRow(String(table), String(event), String(id), pairs as Columns[string][])
        return null
      },
    )
    for (const table of ROW_TABLES) if (!UNWATCHED.has(table)) this.watch(table)
  }

  /** Runs `work` and returns the rows that it left different. */
  capture(work: () => void): Image[] {
    const caught = (this.caught = new Map<string, Image>())
    try {
      work()
    } finally {
      this.caught = undefined
    }
    return [...caught.values()].flatMap(trim)
  }

  /** The ids, by table, of the rows written in any way since this was last asked. */
  takeTouched(): Map<string, Set<string>> {
    const { touched } = this
    this.touched = new Map()
    return touched
  }

  /** Writes images' `after`, as no part of any step, and has the kept rows forget those. */
  restore(images: Image[]): void {
    this.write(images)
    for (const { table, id } of images) this.onRestored(table, id)
  }

  /** The same, where the kept rows already know. */
  write(images: Image[]): void {
    this.outsideHistory(() => {
      for (const image of images) this.writeRow(image)
    })
  }

  /** The writes of `work` leave no images. */
  outsideHistory(work: () => void): void {
    this.restoring = true
    try {
      work()
    } finally {
      this.restoring = false
    }
  }

  /** Adds a write to the step that is being captured. */
  note(image: Image): void {
    const { table, id } = image
    if (!this.caught) throw new Error(`A write to ${table} outside a step of history`)
    this.caught.set(`${table} ${id}`, summed(this.caught.get(`${table} ${id}`), image))
  }

  /** The highest position in a table, leaving some rows out; 0 if there is none. */
  lastPosition(table: string, but: string[]): number {
    const text = `SELECT max(position) FROM ${quote(table)} WHERE id NOT IN (SELECT value FROM json_each(?))`
    return Number(this.sql(text).pluck().get(JSON.stringify(but)))
  }

  columnsOf(table: string, id: string): Columns | null {
    const row = this.sql(`SELECT * FROM ${quote(table)} WHERE id = ?`).get(id)
    return (row as Columns | undefined) ?? null
  }

  /** A table's foreign keys. */
  referencesOf(table: string): Reference[] {
    const text = 'SELECT "from" AS column, "table" AS parent FROM pragma_foreign_key_list(?)'
    const found = this.references.get(table) ?? (this.sql(text).all(table) as Reference[])
    this.references.set(table, found)
    return found
  }

  private watch(table: string): void {
    const columns = this.db.prepare<[string], string>('SELECT name FROM pragma_table_info(?)')
    const names = columns.pluck().all(table)
    const index = this.columns.size
    this.columns.set(table, names)
    const literal = `'${table.replaceAll("'", "''")}'`
    // Of an update only what differs is passed, since handing text to JavaScript is what costs.
    const differing = (row: string, name: string) =>
      `iif(OLD.${name} IS NEW.${name}, NULL, ${row}.${name})`
    const events = {
      INSERT: (name: string) => `NULL, NEW.${name}`,
      UPDATE: (name: string) => `${differing('OLD', name)}, ${differing('NEW', name)}`,
      DELETE: (name: string) => `OLD.${name}, NULL`,
    }
    for (const [event, pairOf] of Object.entries(events)) {
      const id = event === 'INSERT' ? 'NEW.id' : 'OLD.id'
      this.db.exec(`
        CREATE TEMP TRIGGER capture_${index}_${event} AFTER ${event} ON main.${quote(table)}
        BEGIN SELECT capture_image(${literal}, '${event}', ${id}, ${names.map(quote).map(pairOf).join()}); END`)
    }
  }

  /** `pairs` holds each column before and after. */
  private catchRow(table: string, event: string, id: string, pairs: Columns[string][]): void {
    this.touched.set(table, (this.touched.get(table) ?? new Set<string>()).add(id))
    if (this.restoring || TIMELESS.has(table)) return

    const [before, after]: [Columns, Columns] = [{}, {}]
    for (const [index, column] of (this.columns.get(table) ?? []).entries()) {
      const was = pairs[2 * index] ?? null
      const is = pairs[2 * index + 1] ?? null
      if (event === 'UPDATE' && was === is) continue
      before[column] = was
      after[column] = is
    }
    this.note({
      table,
      id,
      before: event === 'INSERT' ? null : before,
      after: event === 'DELETE' ? null : after,
    })
  }

  private writeRow({ table, id, before, after: row }: Image): void {
    pace.check()
    const run = (text: string, values: unknown[]) => void this.sql(text).run(values)
    if (!row) return run(`DELETE FROM ${quote(table)} WHERE id = ?`, [id])
    const [names, values] = [Object.keys(row).map(quote), Object.values(row)]
    const [list, marks] = [names.join(), names.map(() => '?').join()]
    if (before)
      run(`UPDATE ${quote(table)} SET (${list}) = (${marks}) WHERE id = ?`, [...values, id])
    else run(`INSERT INTO ${quote(table)} (${list}) VALUES (${marks})`, values)
  }
}

/** Two writes to one row as one. */
export function summed(earlier: Image | undefined, later: Image): Image {
  if (!earlier) return later
  const { table, id, before, after } = later
  return {
    table,
    id,
    before: earlier.before && before ? { ...before, ...earlier.before } : earlier.before,
    after: after && earlier.after ? { ...earlier.after, ...after } : after,
  }
}

function trim(image: Image): Image[] {
  const { before, after } = image
  if (!before || !after) return before === after ? [] : [image]
  // A row that was taken out and put back has a new place, even if its number is the same.
  const differing = Object.keys(before).filter(
    (column) => column === 'position' || before[column] !== after[column],
  )
  const pick = (row: Columns) => Object.fromEntries(differing.map((c) => [c, row[c] ?? null]))
  return differing.length > 0 ? [{ ...image, before: pick(before), after: pick(after) }] : []
}
