import Sqlite, { type Database, type Statement } from 'better-sqlite3'
import fs from 'node:fs'
import { keysOfTables, type Commit, type RowKeys } from './commit-log'
import type { Access, FileGuard, Follower } from './file-guard'
import { disarm, quote } from './untrusted-schema'

/** After a failure, such as a full disk, the whole file is not copied again at every look. */
const RETRY_MILLISECONDS = 60_000

/** Where a copy stands. Rowids hold only within one version of the schema, which VACUUM moves. */
interface Reach {
  commit: number
  schema: number
  data: number
}

type Copier = Record<'read' | 'remove' | 'write', Statement>

/**
 * A second copy of an open campaign, which outlives whatever befalls the first. The file is copied
 * once; after that only the rows that each commit wrote, whichever program made it. Its word index
 * is not kept up.
 */
export class Shadow implements Follower {
  private copy: { db: Database; reach: Reach; copiers: Map<string, Copier> } | undefined
  private pending: { reach: Reach; isWhole: boolean } | undefined
  private isAstray = true
  private notBefore = 0
  private readonly versions: Statement<[], Omit<Reach, 'commit'>>
  private readonly draft: string

  constructor(
    private readonly source: Database,
    private readonly guard: FileGuard,
    private readonly file: string,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.draft = `${file}.part`
    this.versions = source.prepare(
      'SELECT schema_version AS schema, data_version AS data FROM pragma_schema_version, pragma_data_version',
    )
    guard.follower = this
  }

  follow(last: Commit, access: Access): boolean {
    const reach = { ...(this.versions.get() as Omit<Reach, 'commit'>), commit: last.number }
    this.surviving(() => {
      const rows = this.rowsToReach(reach)
      // Closing the copied file drops this process's lock on it, which only a look can afford.
      if (this.isAstray && access === 'looking' && Date.now() >= this.notBefore) {
        this.pending = { reach, isWhole: true }
        fs.copyFileSync(this.source.name, this.draft, fs.constants.COPYFILE_FICLONE)
      } else if (rows) {
        this.pending = { reach, isWhole: false }
        this.copyRows(rows)
      }
    })
    return this.pending !== undefined
  }

  settle(isSound: boolean): void {
    const { pending, copy } = this
    if (!pending) return
    this.surviving(() => {
      if (!isSound) return this.abandon()
      this.pending = undefined
      if (pending.isWhole) return this.adoptDraft(pending.reach)
      copy?.db.exec('COMMIT')
      if (copy) copy.reach = pending.reach
    })
  }

  /** Stops following. Returns the copy, if one could be made; it is behind if it could not keep up. */
  detach(): { file: string; isBehind: boolean } | undefined {
    this.copy?.db.close()
    this.guard.follower = undefined
    const isBehind = this.copy?.reach.commit !== this.guard.known.number
    return this.copy && { file: this.file, isBehind }
  }

  discard(): void {
    this.detach()
    this.surviving(() => fs.rmSync(this.file, { force: true }))
  }

  /** `undefined` if there is nothing to copy, or if single rows will not do. */
  private rowsToReach({ commit, schema, data }: Reach): RowKeys | undefined {
    const from = this.copy?.reach
    if (from?.schema === schema && from.commit === commit) {
      // Some other program has written, and has left no record.
      this.isAstray ||= from.data !== data
      return undefined
    }
    const rows = from?.schema === schema ? this.guard.log.rowsSince(from.commit) : undefined
    this.isAstray ||= !rows
    return rows
  }

  private copyRows(rows: RowKeys): void {
    this.copy?.db.exec('BEGIN')
    for (const [table, keys] of rows) {
      const { read, remove, write } = this.copy?.copiers.get(table) as Copier
      for (const text of keys) {
        const key = JSON.parse(text) as unknown[]
        const row = read.get(key)
        if (row) write.run(row)
        else remove.run(key)
      }
    }
  }

  private adoptDraft(reach: Reach): void {
    this.copy?.db.close()
    this.copy = undefined
    // What a crash left of an earlier shadow must not be played back into this one.
    fs.rmSync(`${this.file}-journal`, { force: true })
    fs.renameSync(this.draft, this.file)
    fs.chmodSync(this.file, 0o600)
    const db = new Sqlite(this.file)
    // It is of no use after a crash, so it waits for no disk.
    db.exec('PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; PRAGMA trusted_schema = OFF')
    disarm(db)
    const copiers = [...keysOfTables(db)].map(
      ([table, key]) => [table, this.copierOf(db, table, key)] as const,
    )
    this.copy = { db, reach, copiers: new Map(copiers) }
    this.isAstray = false
  }

  private copierOf(db: Database, table: string, key: string[]): Copier {
    const names = db.prepare<[string], string>('SELECT name FROM pragma_table_info(?)').pluck()
    const columns = [...new Set([...key, ...names.all(table).map(quote)])]
    const row = `FROM ${quote(table)} WHERE ${key.map((column) => `${column} = ?`).join(' AND ')}`
    return {
      read: this.source.prepare(`SELECT ${columns.join()} ${row}`).raw().safeIntegers(),
      remove: db.prepare(`DELETE ${row}`),
      write: db.prepare(
        `REPLACE INTO ${quote(table)} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`,
      ),
    }
  }

  private abandon(): void {
    this.pending = undefined
    if (this.copy?.db.inTransaction) this.copy.db.exec('ROLLBACK')
    fs.rmSync(this.draft, { force: true })
  }

  /** Trouble with the shadow is no reason to refuse the GM's work. */
  private surviving(work: () => void): void {
    try {
      work()
    } catch (error) {
      this.notBefore = Date.now() + RETRY_MILLISECONDS
      this.onFailure(error)
      try {
        this.abandon()
      } catch (another) {
        this.onFailure(another)
      }
    }
  }
}
