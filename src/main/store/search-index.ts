import type { Database, Statement } from 'better-sqlite3'
import { createRequire } from 'node:module'
import type { Entry } from '@api/base/entries'
import { fold } from '@wording/base/fold'
import { renameReferences } from './references'
import type { Writer } from './rows'
import { posts } from './schema'
import { EntryIndex, wordsIn } from './search-entries'
import { sourcesOf, type Field, type GameSearch } from './search-texts'
import { preparedOnce } from './statements'
import type * as Snowball from 'snowball-stemmers'

const MOST_WORDS = 12
const LEAST_STEM = 3
const NAMED_THEN_DESCRIBED = ['people', 'factions', 'quests']

const stemmers = new Map<string, Snowball.Stemmer>()

/** The start that all the forms of a word share. The library is large, and waits for the first search. */
export function stemOf(word: string): string {
  const language = /[а-я]/.test(word) ? 'russian' : 'english'
  const stemmer =
    stemmers.get(language) ??
    (createRequire(import.meta.url)('snowball-stemmers') as typeof Snowball).newStemmer(language)
  stemmers.set(language, stemmer)
  // "City" and "cities" both stem to "citi", with which only one of them starts.
  const stem = stemmer.stem(word).replace(/i$/, '')
  let shared = 0
  while (shared < stem.length && stem[shared] === word[shared]) shared++
  return word.slice(0, Math.max(shared, LEAST_STEM))
}

/** A thing's name is the first line of what it is found by. */
const nameIn = (text: string): string => text.split('\n', 1).join()

export interface Found {
  table: string
  id: string
  text: string
}

/**
 * Words are indexed whole and sought by their stem as a prefix. Stemming both sides fails on names:
 * «Дрезен» stems to «дрез», and «Дрезене» to «дрезен».
 */
export class SearchIndex {
  private readonly sql: (text: string) => Statement
  private readonly entries: EntryIndex

  constructor(
    private readonly db: Database,
    private readonly rows: Writer & { read: Set<string> },
    private readonly gameSearch: () => GameSearch,
    readingsOf: (entry: Entry) => string[],
  ) {
    this.sql = preparedOnce(db)
    this.entries = new EntryIndex(db, readingsOf)
  }

  /** A migration words nothing, so it leaves this much to be indexed. */
  get isBehind(): boolean {
    return this.entries.reached === undefined
  }

  catchUp(): void {
    this.update(new Map([['posts', new Set(this.rows.list(posts).map(({ id }) => id))]]))
    this.entries.rebuild()
  }

  /** Brings the index into line with the rows, whether they were written, undone or deleted. */
  update(touched: Map<string, Set<string>>): void {
    const sources = sourcesOf(this.gameSearch())
    const lastNames = new Map<string, string>()
    for (const [table, ids] of touched) {
      const source = sources.get(table)
      if (!source) continue
      for (const id of ids) {
        const text = source.textOf(this.rows, id)
        const old = this.put(table, id, source.field, text)
        if (source.field === 'name' && old && nameIn(old) !== nameIn(text))
          lastNames.set(id, nameIn(text || old))
      }
    }
    const entryIds = touched.get('chronicle')
    if (entryIds) this.entries.update(entryIds)
    // Only here is every rename and deletion seen, be it by a command, an undo or a retcon.
    if (lastNames.size > 0) this.update(renameReferences(this.rows, lastNames))
  }

  /** Deleted words linger in the index until it is made anew. */
  rebuild(): void {
    const indexed = Map.groupBy(
      this.sql('SELECT source, id FROM search_rows ORDER BY number').all() as {
        source: string
        id: string
      }[],
      ({ source }) => source,
    )
    this.db.exec(
      "DELETE FROM search_rows; INSERT INTO search_words (search_words) VALUES ('delete-all')",
    )
    this.db.exec('DELETE FROM search_progress')
    this.update(
      new Map([...indexed].map(([table, rows]) => [table, new Set(rows.map(({ id }) => id))])),
    )
    this.catchUp()
  }

  stemsOf(text: string): string[] {
    return wordsIn(text).slice(0, MOST_WORDS).map(stemOf)
  }

  /** The latest first. */
  find(field: Field, stems: string[], limit: number): Found[] {
    for (const table of sourcesOf(this.gameSearch()).keys()) this.rows.read.add(table)
    if (stems.length === 0) return []
    // A bare parameter for a limit would have the statement planned anew each time.
    return this.sql(
      `SELECT source AS "table", id, text FROM search_words s CROSS JOIN search_rows ON number = s.rowid
       WHERE search_words MATCH ? ORDER BY s.rowid DESC LIMIT ? + 0`,
    ).all(`${field}: (${stems.map((stem) => `"${stem}"*`).join(' ')})`, limit) as Found[]
  }

  /** Those of the campaign's things, and of the game's own, such as skills and items. */
  names(): string[] {
    const own = new Set(this.gameSearch().sources.map(([table]) => table))
    const names = [...sourcesOf(this.gameSearch())].flatMap(([table, { field }]) => {
      if ((field !== 'name' && !own.has(table)) || table === 'rumours') return []
      this.rows.read.add(table)
      const texts = this.sql('SELECT text FROM search_rows WHERE source = ?')
        .pluck()
        .all(table) as string[]
      const isAllNames = field === 'name' && !NAMED_THEN_DESCRIBED.includes(table)
      return isAllNames ? texts.flatMap((text) => text.split('\n')) : texts.map(nameIn)
    })
    return [...new Set(names)]
  }

  /** Entries by how they read, the latest first. One letter would only find them all. */
  findEntries(stems: string[], limit: number): Found[] {
    this.rows.read.add('chronicle')
    const ids = stems.some(({ length }) => length > 1) ? this.entries.find(stems, limit) : []
    return ids.map((id) => ({ table: 'chronicle', id, text: '' }))
  }

  /** The id of the thing on whose page a found row is read. */
  ownerOf({ table, id }: Found): string {
    return sourcesOf(this.gameSearch()).get(table)?.ownerOf(this.rows, id) ?? id
  }

  /** Returns the text that was indexed before. */
  private put(table: string, id: string, field: Field, text: string): string | undefined {
    const old = this.sql('SELECT number, text FROM search_rows WHERE source = ? AND id = ?').get(
      table,
      id,
    ) as { number: number; text: string } | undefined
    if ((old?.text ?? '') === text) return text
    if (old) {
      this.sql('DELETE FROM search_words WHERE rowid = ?').run(old.number)
      this.sql('DELETE FROM search_rows WHERE number = ?').run(old.number)
    }
    if (!text) return old?.text
    const { lastInsertRowid } = this.sql(
      'INSERT INTO search_rows (source, id, text) VALUES (?, ?, ?)',
    ).run(table, id, text)
    this.sql(`INSERT INTO search_words (rowid, ${field}) VALUES (?, ?)`).run(
      lastInsertRowid,
      fold(text),
    )
    return old?.text
  }
}
