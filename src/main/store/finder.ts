import type { ChronicleFilter } from '@api/base/chronicle'
import { whereOf } from './chronicle-filter'
import { IdFinder } from './id-finder'
import { PostFinder } from './post-finder'
import { StoryFinder } from './story-finder'

/** Finds entries of the chronicle, as ids. */
export class Finder extends IdFinder {
  readonly posts = new PostFinder(this.db, this.read)
  readonly story = new StoryFinder(this.db, this.read)

  /** Newest first, by game time. */
  entries(
    filter: ChronicleFilter,
    offset: number,
    limit: number,
  ): { total: number; ids: string[] } {
    const { where, values } = whereOf(filter)
    const from = `FROM chronicle ${where}`
    const order = 'ORDER BY at DESC, position DESC'
    return {
      total: this.number(`SELECT count(*) ${from}`, ...values),
      ids: this.ids(
        `SELECT id FROM chronicle WHERE rowid IN (SELECT rowid ${from} ${order} LIMIT ? OFFSET ?) ${order}`,
        ...values,
        limit,
        offset,
      ),
    }
  }

  /** The entries of a stretch of game time, in the order in which they were written. */
  between(from: number, to: number): string[] {
    return this.ids(
      'SELECT id FROM chronicle INDEXED BY chronicle_by_time WHERE at BETWEEN ? AND ? ORDER BY position',
      from,
      to,
    )
  }

  /** How many entries are newer than one. */
  offsetOf(id: string): number {
    return this.number(
      'SELECT count(*) FROM chronicle WHERE (at, position) > (SELECT at, position FROM chronicle WHERE id = ?)',
      id,
    )
  }
}
