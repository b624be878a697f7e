import type { ChronicleFilter } from '@api/chronicle'
import type { Database } from 'better-sqlite3'

const COLUMNS = {
  sessionId: 'session_id',
  groupId: 'group_id',
  encounterId: 'encounter_id',
  site: 'site',
  topic: 'topic',
  secret: 'secret',
} as const

const UNPUBLISHED = 'FROM chronicle WHERE secret = 0 AND id NOT IN (SELECT id FROM published)'

/** The questions that are too large to be answered from whole rows. Each gives ids. */
export class Finder {
  constructor(
    private readonly db: Database,
    private readonly read: Set<string>,
  ) {}

  /** Newest first, by game time. An entry about several heroes holds only their names. */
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
      clauses.push(
        '(hero_id = ? OR instr(entry, (SELECT json_quote(name) FROM heroes WHERE id = ?)))',
      )
      values.push(heroId, heroId)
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

  /** Oldest first. */
  unpublished(limit: number): { total: number; ids: string[] } {
    this.read.add('published')
    return {
      total: this.number(`SELECT count(*) ${UNPUBLISHED}`),
      ids: this.ids(`SELECT id ${UNPUBLISHED} ORDER BY at, position LIMIT ?`, limit),
    }
  }

  /** Entries that a post told, and that are now gone or different. */
  changedSincePublished(): string[] {
    this.read.add('published')
    return this.ids(`
      SELECT p.id FROM published p LEFT JOIN chronicle c USING (id)
      WHERE p.entry IS NOT NULL AND (c.entry IS NOT p.entry OR c.at IS NOT p.at) ORDER BY p.position`)
  }

  private ids(text: string, ...values: unknown[]): string[] {
    this.read.add('chronicle')
    return this.db.prepare(text).pluck().all(values) as string[]
  }

  private number(text: string, ...values: unknown[]): number {
    return Number(this.ids(text, ...values)[0])
  }
}
