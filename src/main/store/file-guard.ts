import fs from 'node:fs'
import { refuse, Refusal } from '@api/base/errors'
import { CommitLog, type Commit } from './commit-log'
import { versionOf } from './migrate'
import Sqlite, { type Database } from 'better-sqlite3'

/** `looking` is a read that, like a write, takes nothing on trust. */
export type Access = 'reading' | 'looking' | 'writing'

/** Keeps up with the file, from inside its transactions. */
export interface Follower {
  /** Is called last in a transaction. Returns whether it took anything from the file. */
  follow(last: Commit, access: Access): boolean
  /** What it took holds only if the transaction was sound to its end. */
  settle(isSound: boolean): void
}

const UNREADABLE = /^SQLITE_(NOTADB|CORRUPT|ERROR|IOERR_SHORT_READ)/

const isSameContent = (a: fs.BigIntStats, b: fs.BigIntStats) =>
  a.size === b.size && a.mtimeNs === b.mtimeNs

/**
 * Refuses a transaction unless the file still holds all that this connection has seen in it.
 *
 * SQLite expects every writer to take its locks, and trusts its cache while a counter in the header
 * stands still. A sync program takes no lock, and two copies can have equal counters. So the cache
 * is dropped, and the last commit that we saw is looked for in the file itself.
 */
export class FileGuard {
  readonly log: CommitLog
  follower: Follower | undefined
  /** The last commit that this connection has made or seen. */
  known: Commit
  private readonly opened: fs.BigIntStats
  private readonly version: number
  private trusted: fs.BigIntStats | undefined

  constructor(private readonly db: Database) {
    // Nothing may reach the file before the last check of a transaction.
    db.pragma('cache_spill = OFF')
    this.opened = fs.statSync(db.name, { bigint: true })
    this.version = versionOf(db)
    this.log = new CommitLog(db)
    this.known = this.log.last
  }

  /** `transact` runs its argument in a transaction; `work` learns whether others have committed. */
  run<Value>(
    access: Access,
    transact: (inside: () => Value) => Value,
    work: (isNews: boolean) => Value,
  ): Value {
    let stats = this.requireInPlace()
    const isTrusted = this.trusted?.ctimeNs === stats.ctimeNs && isSameContent(this.trusted, stats)
    if (access !== 'reading' || !isTrusted) this.db.pragma('shrink_memory')
    this.trusted = undefined

    let made: Commit | undefined
    try {
      const value = transact(() => {
        let isNews = this.requireOwnLine()
        // We hold a lock now, so only a program that ignores locks can change the file.
        const locked = this.requireInPlace()
        if (!isSameContent(stats, locked)) {
          this.db.pragma('shrink_memory')
          isNews = this.requireOwnLine() || isNews
        }
        this.trusted = stats = locked

        const result = work(isNews)
        made = access === 'writing' ? this.log.append() : undefined
        const isFollowed = this.follower?.follow(made ?? this.known, access)
        if ((made ?? isFollowed) && !isSameContent(stats, this.requireInPlace()))
          refuse('fileBusy', { file: this.db.name })
        return result
      })
      this.follower?.settle(true)
      if (made) [this.known, this.trusted] = [made, this.stats()]
      return value
    } catch (error) {
      this.follower?.settle(false)
      throw this.explained(error, stats)
    } finally {
      this.log.endTransaction()
    }
  }

  private stats(): fs.BigIntStats | undefined {
    try {
      return fs.statSync(this.db.name, { bigint: true })
    } catch (error) {
      if (/^(ENOENT|ENOTDIR)/.test(String((error as NodeJS.ErrnoException).code))) return undefined
      throw error
    }
  }

  private requireInPlace(): fs.BigIntStats {
    const file = this.db.name
    const stats = this.stats() ?? refuse('fileGone', { file })
    const isOurs = stats.ino === this.opened.ino && stats.dev === this.opened.dev
    return isOurs ? stats : refuse('fileReplaced', { file })
  }

  /** Returns whether the line has grown. */
  private requireOwnLine(): boolean {
    const file = this.db.name
    if (!this.log.has(this.known)) refuse('fileOverwritten', { file })
    const [before, { last }] = [this.known, this.log]
    if (last.number === before.number) return false
    if (versionOf(this.db) !== this.version) refuse('fileNewer', { file })
    this.known = last
    return true
  }

  /** A file that read well, and has changed, and now does not read, has been written over. */
  private explained(error: unknown, stats: fs.BigIntStats): unknown {
    if (!(error instanceof Sqlite.SqliteError)) return error
    const now = this.requireInPlace()
    const hasChanged = !this.trusted || !isSameContent(stats, now)
    return hasChanged && UNREADABLE.test(error.code)
      ? new Refusal('fileOverwritten', { file: this.db.name })
      : error
  }
}
