import type { ChronicleFilter } from '@api/base/chronicle'
import { IdFinder } from './id-finder'
import { PostFinder } from './post-finder'

const COLUMNS = {
  sessionId: 'session_id',
  groupId: 'group_id',
  encounterId: 'encounter_id',
  site: 'site',
  topic: 'topic',
  secret: 'secret',
} as const

/** Finds entries of the chronicle, as ids. */
export class Finder extends IdFinder {
  readonly posts = new PostFinder(this.db, this.read)

  /** Newest first, by game time. */
  entries(
    { heroId, ...filter }: ChronicleFilter,
    offset: number,
    limit: number,
  ): { total: number; ids: string[] } {
    const given = Object.entries(filter).map(([field, value]) => [
      COLUMNS[field as keyof typeof COLUMNS],
      typeof value === 'boolean' ? Number(value) : value,
    ])
    const clauses = given.map(([column]) => `${column} = ?`)
    const values = given.map(([, value]) => value)
    if (heroId) {
      clauses.push('instr(hero_ids, json_quote(?))')
      values.push(heroId)
    }
    const from = `FROM chronicle ${clauses.length > 0 ? `WHERE ${clauses.join(' AND ')}` : ''}`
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
