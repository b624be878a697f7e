import type { Database, Statement } from 'better-sqlite3'
import { quote } from './untrusted-schema'

/** A commit's mark is random, so two copies that have parted never agree on it. */
export interface Commit {
  number: number
  mark: string
}

/** By table, the keys of rows, each as a JSON array. */
export type RowKeys = Map<string, Set<string>>

/** A reader that is further behind than this must read the whole file. */
const COMMITS_WITH_ROWS = 1000

/** Each table that holds data, with the columns that name a row. The word index is derived. */
export function keysOfTables(db: Database): Map<string, string[]> {
  const tables = db.prepare<[], { name: string; wr: number }>(
    `SELECT name, wr FROM pragma_table_list WHERE schema = 'main' AND type = 'table'
     AND name NOT GLOB 'sqlite_*' AND name NOT IN ('commits', 'commit_rows')`,
  )
  const primaryKey = db
    .prepare<[string], string>('SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk')
    .pluck()
  return new Map(
    tables.all().map(({ name, wr }) => [name, wr ? primaryKey.all(name).map(quote) : ['rowid']]),
  )
}

function note(keys: RowKeys, table: string, key: string): void {
  keys.set(table, (keys.get(table) ?? new Set<string>()).add(key))
}

const LAST = 'SELECT * FROM commits ORDER BY number DESC LIMIT 1'

export const lastCommitOf = (db: Database): Commit => db.prepare(LAST).get() as Commit

/** Begins a line of its own, for a copy that no longer holds all that its original did. */
export function forgetCommits(db: Database): void {
  db.exec('DELETE FROM commit_rows; UPDATE commits SET mark = hex(randomblob(6))')
}

/** The file's own record of its commits, and of the rows that the latest ones wrote. */
export class CommitLog {
  private readonly written: RowKeys = new Map()
  private readonly sql: Record<'last' | 'find' | 'add' | 'addRows' | 'prune' | 'rows', Statement>

  constructor(db: Database) {
    this.sql = {
      last: db.prepare(LAST),
      find: db.prepare('SELECT 1 FROM commits WHERE number = :number AND mark = :mark'),
      add: db.prepare('INSERT INTO commits (mark) VALUES (hex(randomblob(6))) RETURNING *'),
      addRows: db.prepare('INSERT INTO commit_rows VALUES (?, ?)'),
      prune: db.prepare('DELETE FROM commit_rows WHERE number <= ?'),
      rows: db.prepare('SELECT keys FROM commit_rows WHERE number > ?').pluck(),
    }
    db.function('note_row', { directOnly: true }, (table, key) => {
      note(this.written, String(table), String(key))
      return null
    })
    // Without this, a row that gives way to a REPLACE fires no trigger.
    db.pragma('recursive_triggers = ON')
    for (const [table, key] of keysOfTables(db)) {
      const noting = (row: string) =>
        `note_row('${table.replaceAll("'", "''")}', json_array(${key.map((column) => `${row}.${column}`).join()}))`
      const events = { INSERT: ['NEW'], UPDATE: ['OLD', 'NEW'], DELETE: ['OLD'] }
      for (const [event, rows] of Object.entries(events))
        db.exec(`
          CREATE TEMP TRIGGER ${quote(`note_${table}_${event}`)} AFTER ${event} ON main.${quote(table)}
          BEGIN SELECT ${rows.map(noting).join()}; END`)
    }
  }

  get last(): Commit {
    return this.sql.last.get() as Commit
  }

  has(commit: Commit): boolean {
    return this.sql.find.get(commit) !== undefined
  }

  /** Records the transaction that is about to commit, if it wrote anything. */
  append(): Commit | undefined {
    if (this.written.size === 0) return undefined
    const commit = this.sql.add.get() as Commit
    const keys = [...this.written].map(([table, each]) => [table, [...each]])
    this.sql.addRows.run(commit.number, JSON.stringify(keys))
    this.sql.prune.run(commit.number - COMMITS_WITH_ROWS)
    return commit
  }

  endTransaction(): void {
    this.written.clear()
  }

  /** `undefined` if the log no longer reaches back so far. */
  rowsSince(number: number): RowKeys | undefined {
    const commits = this.sql.rows.all(number) as string[]
    if (commits.length !== this.last.number - number) return undefined
    const rows: RowKeys = new Map()
    for (const commit of commits)
      for (const [table, keys] of JSON.parse(commit) as [string, string[]][])
        for (const key of keys) note(rows, table, key)
    return rows
  }
}
