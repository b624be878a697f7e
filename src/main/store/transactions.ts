import type { Database, Statement, Transaction } from 'better-sqlite3'
import type { Access, FileGuard } from './file-guard'
import { awaitingLock } from './locks'
import { pace } from './pace'
import { RowCache } from './row-cache'
import { disarm } from './untrusted-schema'

/**
 * Runs transactions, and keeps the rows that they have read. A kept row is used only inside a
 * transaction, and only if nobody has written to the file since the last one ended.
 */
export class Transactions {
  private readonly caches = new Map<string, RowCache>()
  private readonly inside: Transaction<(work: () => unknown) => unknown>
  private readonly versions: Record<'others' | 'own' | 'schema', Statement>
  private readonly seen: Partial<Record<keyof Transactions['versions'], unknown>> = {}
  private readonly dirty = new Set<string>()
  private depth = 0

  constructor(
    private readonly db: Database,
    private readonly guard?: FileGuard,
  ) {
    this.inside = db.transaction((work: () => unknown) => work())
    const value = (text: string) => db.prepare(text).pluck()
    this.versions = {
      others: value('PRAGMA data_version'),
      own: value('SELECT total_changes()'),
      schema: value('PRAGMA schema_version'),
    }
  }

  reading<Value>(work: () => Value): Value {
    return this.run('reading', work)
  }

  /** A read that makes sure of the file first, as a write does. */
  looking<Value>(work: () => Value): Value {
    return this.run('looking', work)
  }

  /** Takes the write lock first, so that what the work reads is what it writes over. */
  writing<Value>(work: () => Value): Value {
    return this.run('writing', () => {
      // The schema's version moves whenever anyone adds to it, and moves back with a rollback.
      if (this.hasMoved('schema')) {
        disarm(this.db)
        this.hasMoved('schema')
      }
      return work()
    })
  }

  cacheOf(table: string): RowCache | undefined {
    if (this.depth === 0) return undefined
    const cache = this.caches.get(table) ?? new RowCache(table)
    this.caches.set(table, cache)
    return cache
  }

  /** Without `changes`, all that is known of the row is dropped. */
  written(table: string, id: string, changes?: Record<string, unknown>): void {
    this.dirty.add(table)
    this.caches.get(table)?.written(id, changes)
  }

  private run<Value>(access: Access, work: () => Value): Value {
    const isOutermost = this.depth++ === 0
    const transact = (inside: () => Value) =>
      this.inside[access === 'writing' ? 'immediate' : 'deferred'](inside) as Value
    const afresh = (isNews = false) => {
      if (isOutermost && [isNews, this.hasMoved('others'), this.hasMoved('own')].includes(true))
        this.caches.clear()
      return work()
    }
    try {
      const { db, guard } = this
      if (!guard || db.inTransaction) return transact(afresh)
      const value = awaitingLock(db, (locked) =>
        guard.run(access, transact, (isNews) => {
          locked()
          const result = afresh(isNews)
          if (access === 'writing') pace.check()
          return result
        }),
      )
      if (access === 'writing') pace.seeThrough()
      return value
    } catch (error) {
      for (const table of this.dirty) this.caches.delete(table)
      throw error
    } finally {
      if (--this.depth === 0) {
        this.dirty.clear()
        this.hasMoved('own')
      }
    }
  }

  private hasMoved(version: keyof Transactions['versions']): boolean {
    const before = this.seen[version]
    return (this.seen[version] = this.versions[version].get()) !== before
  }
}
