import { refuse } from '@api/base/errors'
import type { Store } from '@main/engine/store'
import { Backlog, inverseOf } from '@main/store/backlog'
import type { Columns, Image } from '@main/store/images'
import type { Lag } from '@main/store/sqlite-rows'
import { Positions } from './positions'

/**
 * The tables during a rebase. Rewinding, keeping and playing steps only fill a backlog, and a row
 * is written when SQLite must be asked about it. Most of the rest cancels out by the end.
 */
export class LazyTables implements Lag {
  private readonly backlog = new Backlog()
  private readonly positions: Positions
  /** Whole rows as they now are, by table and id; `null` for one that is not there. */
  private readonly known = new Map<string, Map<string, Columns | null>>()
  /** What the step being played has done, and what has been written within its savepoint. */
  private playing: { made: Image[]; brought: Image[][] } | undefined

  constructor(private readonly store: Store) {
    this.positions = new Positions(store.images, this.backlog)
  }

  /** The tables are up to date again when `work` returns. */
  during(work: () => void): void {
    this.store.rows.lagging(this, work)
    this.bring()
  }

  bring(table?: string, id?: string): void {
    const due = this.backlog.take(table, id)
    if (due.length === 0) return
    this.playing?.brought.push(due)
    this.store.images.write(due)
    for (const image of due) this.store.history.written.add(image.table)
  }

  columnsOf(table: string, id: string): Columns | null {
    const rows = this.knownIn(table)
    if (!rows.has(id)) {
      this.bring(table, id)
      rows.set(id, this.store.images.columnsOf(table, id))
    }
    return rows.get(id) ?? null
  }

  insert(table: string, id: string, columns: Columns): void {
    if (this.columnsOf(table, id)) throw new Error(`${table} already has a row ${id}`)
    const after = { ...columns, position: this.positions.next(table) }
    this.make({ table, id, before: null, after }, after)
  }

  update(table: string, id: string, columns: Columns): void {
    const row = this.columnsOf(table, id) ?? refuse('notFound', { id })
    const [before, after]: [Columns, Columns] = [{}, {}]
    for (const [name, value] of Object.entries(columns))
      if (row[name] !== value) [before[name], after[name]] = [row[name] ?? null, value]
    this.make({ table, id, before, after }, { ...row, ...after })
  }

  remove(table: string, id: string): void {
    const before = this.columnsOf(table, id)
    if (before) this.make({ table, id, before, after: null }, null)
  }

  /** Writes an image as no part of a step that is played. */
  write(image: Image): void {
    this.add(image)
    this.known.get(image.table)?.delete(image.id)
    this.store.transactions.written(image.table, image.id)
  }

  takeBack(images: Image[]): void {
    for (const image of images.toReversed()) this.write(inverseOf(image))
    this.positions.forgetLast()
  }

  /** Writes a step's stored images, and returns them as they are on the new line. */
  keep(images: Image[], isDisturbed: (table: string) => boolean): Image[] {
    const kept = this.positions.onNewLine(images, isDisturbed)
    for (const image of kept) this.write(image)
    return kept
  }

  /** Plays a step, wholly or not at all. Its savepoint is for the tables that are outside history. */
  play<Value>(work: () => Value): Value {
    const { db, images, transactions } = this.store
    const { made, brought } = (this.playing = { made: [], brought: [] })
    try {
      return transactions.writing(work)
    } catch (error) {
      // After some failures SQLite has rolled back everything, and a write would be a commit.
      if (db.inTransaction) images.write(brought.flat())
      this.takeBack(made)
      throw error
    } finally {
      this.playing = undefined
    }
  }

  /** For work that writes to the tables themselves, and rolls that back. */
  rehearse<Value>(work: () => Value): Value {
    this.bring()
    return this.store.rows.lagging(undefined, work)
  }

  private make(image: Image, row: Columns | null): void {
    this.add(image)
    this.knownIn(image.table).set(image.id, row)
    this.playing?.made.push(image)
    this.store.images.note(image)
  }

  private add(image: Image): void {
    this.backlog.add(image)
    this.positions.note(image)
  }

  private knownIn(table: string): Map<string, Columns | null> {
    let rows = this.known.get(table)
    if (!rows) this.known.set(table, (rows = new Map<string, Columns | null>()))
    return rows
  }
}
