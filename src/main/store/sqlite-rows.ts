import type { Database } from 'better-sqlite3'
import { and, asc, count, desc, eq, getTableColumns, getTableName, isNull, sql } from 'drizzle-orm'
import { drizzle, type BetterSQLite3Database } from 'drizzle-orm/better-sqlite3'
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core'
import { refuse } from '@api/base/errors'
import { columnsFor, decoderOf } from './columns-to-row'
import { TIMELESS, type Columns } from './images'
import { pace } from './pace'
import { frozen, type AnyRow, type RowCache } from './row-cache'
import type { Page, Row, Table, Where, Writer } from './rows'
import type { Transactions } from './transactions'

type Values = Record<string, unknown>

interface Select {
  values(values: Values): unknown[][]
}

interface Change {
  run(values: Values): { changes: number }
}

/** Takes the writes to history's tables in SQLite's place, and makes them before it is asked. */
export interface Lag {
  insert(table: string, id: string, columns: Columns): void
  update(table: string, id: string, columns: Columns): void
  remove(table: string, id: string): void
  bring(table: string, id?: string): void
}

/** Rows in SQLite. Each shape of statement is built and prepared once. */
export class SqliteRows implements Writer {
  /** The names of the tables read, and of those written, since the sets were last cleared. */
  readonly read = new Set<string>()
  readonly written = new Set<string>()
  private readonly orm: BetterSQLite3Database
  private readonly statements = new Map<string, unknown>()
  private lag: Lag | undefined

  constructor(
    db: Database,
    private readonly transactions: Transactions,
  ) {
    this.orm = drizzle(db, { casing: 'snake_case' })
  }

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
      row = this.select(table, { id }, {})[0] ?? null
      cache?.keep(id, row)
    }
    return (row ?? undefined) as Row<T> | undefined
  }

  get<T extends Table>(table: T, id: string): Row<T> {
    return this.find(table, id) ?? refuse('notFound', { id })
  }

  list<T extends Table>(table: T, where: Where<T> = {}, page: Page = {}): Row<T>[] {
    const [cache, key] = [this.cacheFor(table), JSON.stringify([where, page])]
    const ids = cache?.ids(key)
    if (ids) return ids.map((id) => (cache?.row(id) as Row<T> | undefined) ?? this.get(table, id))
    this.lag?.bring(getTableName(table))
    const rows = this.select(table, where, page)
    cache?.keepList(key, Object.keys(where), rows)
    return rows as Row<T>[]
  }

  count<T extends Table>(table: T, where: Where<T> = {}): number {
    this.lag?.bring(getTableName(table))
    const statement = this.reading(table, `count ${shapeOf(where)}`, () =>
      this.orm
        .select({ total: count() })
        .from(table as SQLiteTable)
        .where(matching(table, where))
        .prepare(),
    )
    return Number(statement.values(where)[0]?.[0])
  }

  insert<T extends Table>(table: T, row: Row<T>): void {
    const [name, lag] = this.aboutToWrite(table)
    if (lag) lag.insert(name, row.id, columnsFor(name, row))
    else this.inserting(table).run(row)
    this.transactions.written(name, row.id)
  }

  update<T extends Table>(table: T, id: string, changes: Partial<Row<T>>): void {
    if (Object.keys(changes).length === 0) return
    const [name, lag] = this.aboutToWrite(table)
    if (lag) lag.update(name, id, columnsFor(name, changes))
    else if (this.updating(table, changes).run({ ...changes, id }).changes === 0)
      refuse('notFound', { id })
    this.transactions.written(name, id, asStored(changes))
  }

  remove(table: Table, id: string): void {
    const [name, lag] = this.aboutToWrite(table)
    if (lag) lag.remove(name, id)
    else this.removing(table).run({ id })
    this.transactions.written(name, id)
  }

  private aboutToWrite(table: Table): [name: string, lag: Lag | undefined] {
    pace.check()
    const name = getTableName(table)
    this.written.add(name)
    return [name, TIMELESS.has(name) ? undefined : this.lag]
  }

  private inserting(table: Table): Change {
    return this.cached(table, 'insert', () => {
      const next = sql`(select coalesce(max(position), 0) + 1 from ${table})`
      const values = { ...placeholders(table, getTableColumns(table)), position: next }
      return this.orm
        .insert(table as SQLiteTable)
        .values(values)
        .prepare()
    })
  }

  private updating(table: Table, changes: Values): Change {
    return this.cached(table, `update ${Object.keys(changes).join()}`, () =>
      this.orm
        .update(table as SQLiteTable)
        .set(placeholders(table, changes))
        .where(matching(table, { id: '' }))
        .prepare(),
    )
  }

  private removing(table: Table): Change {
    return this.cached(table, 'remove', () =>
      this.orm
        .delete(table)
        .where(matching(table, { id: '' }))
        .prepare(),
    )
  }

  private cacheFor(table: Table): RowCache | undefined {
    pace.check()
    const name = getTableName(table)
    this.read.add(name)
    return this.transactions.cacheOf(name)
  }

  private select(table: Table, where: Values, page: Page): AnyRow[] {
    const { newestFirst = false, offset = 0, limit = Number.MAX_SAFE_INTEGER } = page
    const statement = this.reading(table, `list ${shapeOf(where)} ${String(newestFirst)}`, () => {
      const { position, ...fields } = getTableColumns<SQLiteTable>(table)
      return (
        this.orm
          .select(fields)
          .from(table as SQLiteTable)
          .where(matching(table, where))
          .orderBy((newestFirst ? desc : asc)(columnOf(table, 'position')))
          // SQLite plans a statement again whenever a bare parameter in its limit is bound anew.
          .limit(sql`${sql.placeholder('$limit')} + 0` as never)
          .offset(sql.placeholder('$offset'))
          .prepare()
      )
    })
    const found = statement.values({ ...where, $limit: limit, $offset: offset })
    const decode = this.cached(table, 'decode', () => decoderOf(table))
    return found.map((values) => frozen(decode(values)))
  }

  private reading(table: Table, shape: string, prepare: () => Select): Select {
    this.read.add(getTableName(table))
    return this.cached(table, shape, prepare)
  }

  private cached<Statement>(table: Table, shape: string, prepare: () => Statement): Statement {
    const key = `${getTableName(table)} ${shape}`
    const statement = (this.statements.get(key) as Statement | undefined) ?? prepare()
    this.statements.set(key, statement)
    return statement
  }
}

/** The values as a read would now give them, apart from the caller's own objects. */
const asStored = (changes: Values): Values =>
  Object.fromEntries(
    Object.entries(changes).map(([field, value]) => [
      field,
      Object.isFrozen(value) ? (value ?? null) : frozen(JSON.parse(JSON.stringify(value))),
    ]),
  )

const shapeOf = (where: Values): string =>
  Object.entries(where)
    .map(([field, value]) => (value === null ? `!${field}` : field))
    .join()

function columnOf(table: SQLiteTable, field: string): SQLiteColumn {
  const column = getTableColumns(table)[field] as SQLiteColumn | undefined
  if (!column) throw new Error(`${getTableName(table)} has no field ${field}`)
  return column
}

/** A value to be bound later, encoded as its column stores it. */
const placeholder = (table: SQLiteTable, field: string) =>
  sql`${sql.param(sql.placeholder(field), columnOf(table, field))}`

const placeholders = (table: SQLiteTable, fields: Values) =>
  Object.fromEntries(Object.keys(fields).map((field) => [field, placeholder(table, field)]))

const matching = (table: SQLiteTable, where: Values) =>
  and(
    ...Object.entries(where).map(([field, value]) =>
      value === null
        ? isNull(columnOf(table, field))
        : eq(columnOf(table, field), placeholder(table, field)),
    ),
  )
