import type { Store } from '@main/engine/store'
import { Backlog, inverseOf } from '@main/store/backlog'
import { atPosition } from '@main/store/borrowing'
import type { Columns, Image } from '@main/store/images'
import type { Lag } from '@main/store/sqlite-rows'

const isPlacing = ({ after }: Image) => after !== null && 'position' in after

/**
 * The tables during a rebase. Rewinding and keeping steps only fill a backlog, and a row is written
 * when a step that is played asks for it. What nobody asks for mostly cancels out by the end.
 */
export class LazyTables implements Lag {
  private readonly backlog = new Backlog()
  /** By table, the position of each row that has been given one. */
  private readonly positions = new Map<string, Map<string, Columns[string]>>()
  private readonly lastPositions = new Map<string, number>()
  /** What was written inside the savepoint of the step being played. */
  private atRisk: Image[][] | undefined

  constructor(private readonly store: Store) {}

  /** The tables are up to date again when `work` returns. */
  during(work: () => void): void {
    this.store.rows.lagging(this, work)
    this.bring()
  }

  bring(table?: string, id?: string): void {
    const due = this.backlog.take(table, id)
    if (due.length === 0) return
    this.atRisk?.push(due)
    this.store.history.write(due)
  }

  nextPosition(table: string): number {
    return this.place(table, 0)
  }

  columnsOf(table: string, id: string): Columns | null {
    this.bring(table, id)
    return this.store.images.columnsOf(table, id)
  }

  write(image: Image): void {
    this.backlog.add(image)
    this.notePosition(image)
  }

  takeBack(images: Image[]): void {
    for (const image of images) this.write(inverseOf(image))
    this.lastPositions.clear()
  }

  /**
   * Writes a step's stored images, and returns them as they are on the new line. Where the lines
   * have come apart in a table, a row keeps its position only if that is still after all others.
   */
  keep(images: Image[], isDisturbed: (table: string) => boolean): Image[] {
    const moved = new Map<Image, number>()
    const placing = images.filter(isPlacing)
    placing.sort((a, b) => Number(a.after?.position) - Number(b.after?.position))
    for (const image of placing) {
      if (isDisturbed(image.table))
        moved.set(image, this.place(image.table, Number(image.after?.position)))
      else this.lastPositions.delete(image.table)
    }
    return images.map((image) => {
      const { table, id, before, after } = image
      const was = before && 'position' in before ? this.positions.get(table)?.get(id) : null
      const [from, to] = [
        atPosition(before, was ?? null),
        atPosition(after, moved.get(image) ?? null),
      ]
      const kept = from === before && to === after ? image : { table, id, before: from, after: to }
      this.write(kept)
      return kept
    })
  }

  /** Plays a step in a savepoint. If that is rolled back, what was brought for it is written again. */
  play<Played extends { images: Image[] }>(work: () => Played): Played {
    const { db, history, transactions } = this.store
    const atRisk: Image[][] = (this.atRisk = [])
    try {
      const played = transactions.writing(work)
      for (const image of played.images) this.notePosition(image)
      return played
    } catch (error) {
      if (db.inTransaction) history.write(atRisk.flat())
      throw error
    } finally {
      this.atRisk = undefined
    }
  }

  /** For work that takes back all that it writes. */
  rehearse<Value>(work: () => Value): Value {
    this.bring()
    const value = work()
    this.lastPositions.clear()
    return value
  }

  private notePosition(image: Image): void {
    if (!isPlacing(image)) return
    const known = this.positions.get(image.table) ?? new Map<string, Columns[string]>()
    this.positions.set(image.table, known.set(image.id, image.after?.position ?? null))
  }

  private place(table: string, wanted: number): number {
    const position = Math.max(wanted, (this.lastPositions.get(table) ?? this.lastIn(table)) + 1)
    this.lastPositions.set(table, position)
    return position
  }

  private lastIn(table: string): number {
    const moving = this.backlog.waitingIn(table).filter((each) => !each.after || isPlacing(each))
    return moving.reduce(
      (last, { after }) => Math.max(last, Number(after?.position ?? 0)),
      this.store.images.lastPosition(
        table,
        moving.map(({ id }) => id),
      ),
    )
  }
}
