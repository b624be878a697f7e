import type { Database } from 'better-sqlite3'
import { getTableName } from 'drizzle-orm'
import { refuse } from '@api/base/errors'
import { columnsFor } from './columns-to-row'
import { filterOf } from './filter'
import { TIMELESS, type Columns } from './images'
import { pace } from './pace'
import { frozen, type RowCache } from './row-cache'
import type { Page, Row, Table, Where, Writer } from './rows'
import { TableStatements } from './table-statements'
import type { Transactions } from './transactions'

type Values = Record<string, unknown>

/** Takes the writes to history's tables in SQLite's place, and makes them before it is asked. */
export interface Lag {
  insert(table: string, id: string, columns: Columns): void
  update(table: string, id: string, columns: Columns): void
  remove(table: string, id: string): void
  bring(table: string, id?: string): void
}

/** Rows in SQLite, behind those that are kept. */
export class SqliteRows implements Writer {
  /** The names of the tables read, and of those written, since the sets were last cleared. */
  readonly read = new Set<string>()
  readonly written = new Set<string>()
  private readonly statements = new Map<Table, TableStatements>()
  private lag: Lag | undefined

  constructor(
    private readonly db: Database,
    private readonly transactions: Transactions,
  ) {}

  lagging<Value>(lag: Lag | undefined, work: () => Value): Value {
    const outer = this.lag
    this.lag = lag
    try {
      return work()
    } finally {
      this.lag = outer
    }
  }

  find<T extends Table>(table: T, id: string): Row<T> | undefined {
    const cache = this.cacheFor(table)
    let row = cache?.row(id)
    if (row === undefined) {
      this.lag?.bring(getTableName(table), id)
      row = this.sqlOf(table).select({ id }, {})[0] ?? null
      cache?.keep(id, row)
    }
    return (row ?? undefined) as Row<T> | undefined
  }

  get<T extends Table>(table: T, id: string): Row<T> {
    return this.find(table, id) ?? refuse('notFound', { id })
  }

  list<T extends Table>(table: T, where: Where<T> = {}, page?: Page): Row<T>[] {
    const [cache, filter] = [this.cacheFor(table), filterOf(where)]
    if (page) filter.key = JSON.stringify([filter.values, page])
    const ids = cache?.ids(filter)
    if (ids) return ids.map((id) => (cache?.row(id) as Row<T> | undefined) ?? this.get(table, id))
    this.lag?.bring(getTableName(table))
    const rows = this.sqlOf(table).select(where, page ?? {})
    cache?.keepList(filter, rows)
    return rows as Row<T>[]
  }

  count<T extends Table>(table: T, where: Where<T> = {}): number {
    const ids = this.cacheFor(table)?.ids(filterOf(where))
    if (ids) return ids.length
    this.lag?.bring(getTableName(table))
    return this.sqlOf(table).count(where)
  }

  insert<T extends Table>(table: T, row: Row<T>): void {
    const [name, lag] = this.aboutToWrite(table)
    if (lag) lag.insert(name, row.id, columnsFor(name, row))
    else this.sqlOf(table).insert(row)
    this.transactions.written(name, row.id)
  }

  update<T extends Table>(table: T, id: string, changes: Partial<Row<T>>): void {
    if (Object.keys(changes).length === 0) return
    const [name, lag] = this.aboutToWrite(table)
    if (lag) lag.update(name, id, columnsFor(name, changes))
    else if (!this.sqlOf(table).update(id, changes)) refuse('notFound', { id })
    this.transactions.written(name, id, asStored(changes))
  }

  remove(table: Table, id: string): void {
    const [name, lag] = this.aboutToWrite(table)
    if (lag) lag.remove(name, id)
    else this.sqlOf(table).remove(id)
    this.transactions.written(name, id)
  }

  private aboutToWrite(table: Table): [name: string, lag: Lag | undefined] {
    pace.check()
    const name = getTableName(table)
    this.written.add(name)
    return [name, TIMELESS.has(name) ? undefined : this.lag]
  }

  private cacheFor(table: Table): RowCache | undefined {
    pace.check()
    const name = getTableName(table)
    this.read.add(name)
    return this.transactions.cacheOf(name)
  }

  private sqlOf(table: Table): TableStatements {
    let statements = this.statements.get(table)
    if (!statements) this.statements.set(table, (statements = new TableStatements(this.db, table)))
    return statements
  }
}

const isFrozenObject = (value: unknown) => typeof value === 'object' && Object.isFrozen(value)

/** A value as a read would now give it, apart from the caller's own objects. */
function asRead(value: unknown): unknown {
  if (Object.isFrozen(value)) return value ?? null
  // Such as the rest of a route.
  if (Array.isArray(value) && value.every(isFrozenObject)) return Object.freeze(value.slice())
  return frozen(JSON.parse(JSON.stringify(value)))
}

function asStored(changes: Values): Values {
  const stored: Values = {}
  for (const field in changes) stored[field] = asRead(changes[field])
  return stored
}
