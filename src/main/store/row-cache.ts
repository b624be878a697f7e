import type { Filter } from './filter'

export type AnyRow = Record<string, unknown> & { id: string }

/** A table past this size is read afresh, so that memory stays small however long the game. */
const MOST_ROWS = 10_000
/** One table of the GM's may have ten thousand rows, and each roll or edit needs them all. */
const MOST_ROWS_OF: Record<string, number> = { event_rows: 50_000 }

/** The lists of one shape of filter. */
interface Listed {
  /** The fields that decide what is in them. */
  fields: string[]
  ids: Map<unknown, string[]>
}

/** Everyone is handed the same rows, so nobody may change them. */
export function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    for (const each of Object.values(Object.freeze(value))) frozen(each)
  }
  return value
}

/** What is known of one table: rows by id (`null` for one that is not there), and lists of ids. */
export class RowCache {
  private readonly rows = new Map<string, AnyRow | null>()
  private readonly lists = new Map<string, Listed>()
  private readonly most: number

  constructor(table: string) {
    this.most = MOST_ROWS_OF[table] ?? MOST_ROWS
  }

  row(id: string): AnyRow | null | undefined {
    return this.rows.get(id)
  }

  ids({ shape, key }: Filter): string[] | undefined {
    return this.lists.get(shape)?.ids.get(key)
  }

  keep(id: string, row: AnyRow | null): void {
    if (this.rows.size >= this.most) this.clear()
    this.rows.set(id, row)
  }

  keepList({ fields, shape, key }: Filter, rows: AnyRow[]): void {
    if (rows.length > this.most / 2) return
    for (const row of rows) this.keep(row.id, row)
    let listed = this.lists.get(shape)
    if (!listed || listed.ids.size >= this.most)
      this.lists.set(shape, (listed = { fields, ids: new Map() }))
    listed.ids.set(
      key,
      rows.map(({ id }) => id),
    )
  }

  /** Without `changes`, the row has come or gone. */
  written(id: string, changes?: Record<string, unknown>): void {
    const row = this.rows.get(id)
    if (row && changes) this.rows.set(id, Object.freeze({ ...row, ...changes }))
    else this.rows.delete(id)
    for (const [shape, { fields }] of this.lists) {
      if (!changes || fields.some((field) => field in changes && changes[field] !== row?.[field]))
        this.lists.delete(shape)
    }
  }

  clear(): void {
    this.rows.clear()
    this.lists.clear()
  }
}
