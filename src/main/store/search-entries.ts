import type { Database, Statement } from 'better-sqlite3'
import type { Entry } from '@api/base/entries'
import { fold } from '@wording/base/fold'
import { pace } from './pace'
import { preparedOnce } from './statements'

/** How many of the newest entries may wait outside the index. */
export const MOST_WAITING = 400
const PAGE = 5000

interface Stored {
  id: string
  position: number
  entry: string
}

interface Waiting {
  stamp: unknown
  /** Those of all the entries, each once. */
  words: string
  entries: { id: string; words: string }[]
}

export const wordsIn = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? []

/**
 * Finds the entries that write themselves by how they read, in any language. A march writes a dozen
 * and must not pay for wording them, so they are indexed some hundreds at a time, and a search reads
 * through those that wait.
 */
export class EntryIndex {
  /** The words of the waiting entries, by their stored text. */
  private known = new Map<string, string>()
  /** They stand while nothing is written, as between the keys of a word that is being typed. */
  private waiting: Waiting | undefined

  private readonly sql: (text: string) => Statement

  constructor(
    private readonly db: Database,
    private readonly readingsOf: (entry: Entry) => string[],
  ) {
    this.sql = preparedOnce(db)
  }

  /** The last position that is indexed; `undefined` in a file that has only just been upgraded. */
  get reached(): number | undefined {
    return this.sql('SELECT reached FROM search_progress').pluck().get() as number | undefined
  }

  /** The words of a deleted entry stay until another takes its position, and lead nowhere. */
  update(ids: Set<string>): void {
    const { reached } = this
    if (reached === undefined) return
    const written = 'id IN (SELECT value FROM json_each(?)) AND +position <= ?'
    this.put(this.stored(written, JSON.stringify([...ids]), reached))
    const last = this.sql('SELECT max(position) FROM chronicle').pluck().get()
    if (Number(last) - reached > MOST_WAITING) this.indexFrom(reached)
  }

  rebuild(): void {
    this.db.exec("INSERT INTO search_entries (search_entries) VALUES ('delete-all')")
    this.indexFrom(0)
  }

  /** The ids of the entries with a word that starts with each stem, the latest first. */
  find(stems: string[], limit: number): string[] {
    const starts = stems.map((stem) => ` ${stem}`)
    const hasAll = ({ words }: { words: string }) => starts.every((start) => words.includes(start))
    const waiting = this.waitingNow()
    const newest = hasAll(waiting) ? waiting.entries.filter(hasAll) : []
    // A bare parameter for a limit would have the statement planned anew each time.
    const indexed = this.sql(
      `SELECT c.id FROM search_entries s CROSS JOIN chronicle c ON c.position = s.rowid
       WHERE search_entries MATCH ? ORDER BY s.rowid DESC LIMIT ? + 0`,
    )
      .pluck()
      .all(stems.map((stem) => `"${stem}"*`).join(' '), limit) as string[]
    return [...newest.map(({ id }) => id), ...indexed].slice(0, limit)
  }

  private waitingNow(): Waiting {
    const stamp = this.sql(
      'SELECT total_changes() || mark FROM commits ORDER BY number DESC LIMIT 1',
    )
      .pluck()
      .get()
    if (this.waiting && this.waiting.stamp === stamp) return this.waiting
    const stored = this.stored(
      'position > ? ORDER BY position DESC LIMIT ?',
      this.reached ?? 0,
      MOST_WAITING,
    )
    this.known = new Map(stored.map(({ entry }) => [entry, this.wordsOf(entry)]))
    const entries = stored.map(({ id, entry }) => ({ id, words: this.wordsOf(entry) }))
    const words = [...new Set(entries.flatMap((entry) => entry.words.split(' ')))].join(' ')
    return (this.waiting = { stamp, words, entries })
  }

  private indexFrom(reached: number): void {
    const page = this.stored('position > ? ORDER BY position LIMIT ?', reached, PAGE)
    const last = page.at(-1)?.position ?? reached
    this.put(page)
    this.sql('REPLACE INTO search_progress VALUES (1, ?)').run(last)
    if (page.length === PAGE) this.indexFrom(last)
  }

  private put(entries: Stored[]): void {
    if (entries.length === 0) return
    const put = this.sql('REPLACE INTO search_entries (rowid, words) VALUES (?, ?)')
    for (const { position, entry } of entries) {
      pace.check()
      put.run(position, this.wordsOf(entry))
    }
  }

  /** Each after a space. */
  private wordsOf(stored: string): string {
    try {
      return (
        this.known.get(stored) ??
        ` ${wordsIn(this.readingsOf(JSON.parse(stored) as Entry).join(' ')).join(' ')}`
      )
    } catch {
      // One damaged entry must not stop every later write.
      return ''
    }
  }

  private stored(where: string, ...values: unknown[]): Stored[] {
    const text = `SELECT id, position, entry FROM chronicle WHERE ${where}`
    return this.sql(text).all(values) as Stored[]
  }
}
