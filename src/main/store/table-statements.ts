import type { Database, Statement } from 'better-sqlite3'
import { getTableName } from 'drizzle-orm'
import { decoderOf, fieldOf, fieldsOf } from './columns-to-row'
import { frozen, type AnyRow } from './row-cache'
import type { Page, Table } from './rows'
import { quote } from './untrusted-schema'

type Values = Record<string, unknown>

/** The SQL of one table. Each shape of statement is prepared once. */
export class TableStatements {
  private readonly name: string
  private readonly fields: string[]
  private readonly decode: (values: unknown[]) => AnyRow
  private readonly statements = new Map<string, Statement>()

  constructor(
    private readonly db: Database,
    table: Table,
  ) {
    this.name = getTableName(table)
    this.fields = fieldsOf(table).map(({ field }) => field)
    this.decode = decoderOf(table)
  }

  select(where: Values, page: Page): AnyRow[] {
    const { newestFirst = false, offset = 0, limit = Number.MAX_SAFE_INTEGER } = page
    const order = newestFirst ? 'DESC' : 'ASC'
    // SQLite plans a statement again whenever a bare parameter in its limit is bound anew.
    const statement = this.prepared(
      `${order} ${shapeOf(where)}`,
      (table) =>
        `SELECT ${this.columns(this.fields)} FROM ${table} ${this.matching(where)}
       ORDER BY position ${order} LIMIT ? + 0 OFFSET ?`,
    )
    const found = statement.all(this.sought(where), limit, offset) as unknown[][]
    return found.map((values) => frozen(this.decode(values)))
  }

  count(where: Values): number {
    const statement = this.prepared(
      `count ${shapeOf(where)}`,
      (table) => `SELECT count(*) FROM ${table} ${this.matching(where)}`,
    )
    return (statement.get(this.sought(where)) as [number])[0]
  }

  insert(row: Values): void {
    const { fields } = this
    this.prepared(
      'insert',
      (table) =>
        `INSERT INTO ${table} (position, ${this.columns(fields)})
       VALUES ((SELECT coalesce(max(position), 0) + 1 FROM ${table}), ${marksFor(fields)})`,
    ).run(this.encoded(fields, row))
  }

  /** Returns whether there is such a row. */
  update(id: string, changes: Values): boolean {
    const fields = Object.keys(changes)
    const statement = this.prepared(
      `update ${fields.join()}`,
      (table) =>
        `UPDATE ${table} SET (${this.columns(fields)}) = (${marksFor(fields)}) WHERE id = ?`,
    )
    return statement.run(this.encoded(fields, changes), id).changes > 0
  }

  remove(id: string): void {
    this.prepared('remove', (table) => `DELETE FROM ${table} WHERE id = ?`).run(id)
  }

  private prepared(shape: string, textFor: (table: string) => string): Statement {
    let statement = this.statements.get(shape)
    if (!statement) {
      statement = this.db.prepare(textFor(quote(this.name)))
      this.statements.set(shape, statement.reader ? statement.raw() : statement)
    }
    return statement
  }

  private columns(fields: string[]): string {
    return fields.map((field) => quote(fieldOf(this.name, field).name)).join()
  }

  private matching(where: Values): string {
    const terms = Object.entries(where).map(
      ([field, value]) => `${this.columns([field])} ${value === null ? 'IS NULL' : '= ?'}`,
    )
    return terms.length > 0 ? `WHERE ${terms.join(' AND ')}` : ''
  }

  private sought(where: Values): unknown[] {
    return this.encoded(
      Object.keys(where).filter((field) => where[field] !== null),
      where,
    )
  }

  private encoded(fields: string[], values: Values): unknown[] {
    return fields.map((field) => {
      if (!(field in values)) throw new Error(`A row of ${this.name} lacks ${field}`)
      return fieldOf(this.name, field).column.mapToDriverValue(values[field])
    })
  }
}

const marksFor = (fields: string[]): string => fields.map(() => '?').join()

const shapeOf = (where: Values): string =>
  Object.keys(where)
    .map((field) => (where[field] === null ? `!${field}` : field))
    .join()
