import type { SQLiteTable } from 'drizzle-orm/sqlite-core'

export type Table = SQLiteTable & { $inferSelect: { id: string; position: number } }
export type Row<T extends Table> = Omit<T['$inferSelect'], 'position'> & { id: string }

/** Fields that must equal the given values; `null` matches an empty field. */
export type Where<T extends Table> = Partial<Row<T>>

export interface Page {
  newestFirst?: boolean
  offset?: number
  limit?: number
}

/** All that a query sees of the campaign. Lists come in the order of insertion. */
export interface Reader {
  find<T extends Table>(table: T, id: string): Row<T> | undefined
  /** Refuses the call if there is no such row. */
  get<T extends Table>(table: T, id: string): Row<T>
  list<T extends Table>(table: T, where?: Where<T>, page?: Page): Row<T>[]
  count<T extends Table>(table: T, where?: Where<T>): number
}

export interface Writer extends Reader {
  insert<T extends Table>(table: T, row: Row<T>): void
  update<T extends Table>(table: T, id: string, changes: Partial<Row<T>>): void
  remove(table: Table, id: string): void
}

export function removeWhere<T extends Table>(rows: Writer, table: T, where: Where<T>): void {
  for (const { id } of rows.list(table, where)) rows.remove(table, id)
}
