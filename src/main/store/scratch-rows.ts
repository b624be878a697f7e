import { getTableName } from 'drizzle-orm'
import { refuse } from '@api/base/errors'
import { pace } from './pace'
import type { Page, Reader, Row, Table, Where, Writer } from './rows'

type AnyRow = Row<Table>

interface Sheet {
  /** `null` marks a removed row. */
  written: Map<string, AnyRow | null>
  found: Map<string, AnyRow | null>
  lists: Map<string, AnyRow[]>
}

/** Takes writes in memory, over a campaign that stays as it is. Forecasts run on it. */
export class ScratchRows implements Writer {
  private readonly sheets = new Map<string, Sheet>()

  constructor(private readonly base: Reader) {}

  find<T extends Table>(table: T, id: string): Row<T> | undefined {
    const { written, found } = this.sheetOf(table)
    if (!written.has(id) && !found.has(id)) found.set(id, this.base.find(table, id) ?? null)
    return (written.has(id) ? written : found).get(id) ?? undefined
  }

  get<T extends Table>(table: T, id: string): Row<T> {
    return this.find(table, id) ?? refuse('notFound', { id })
  }

  list<T extends Table>(table: T, where: Where<T> = {}, page: Page = {}): Row<T>[] {
    const byId = new Map<string, AnyRow | null>(this.stored(table, where).map((r) => [r.id, r]))
    for (const [id, row] of this.sheetOf(table).written) {
      byId.set(id, row && matches(row, where) ? row : null)
    }
    const rows = [...byId.values()].filter((row) => row !== null) as Row<T>[]
    const { newestFirst, offset = 0, limit = Infinity } = page
    return (newestFirst ? rows.reverse() : rows).slice(offset, offset + limit)
  }

  count<T extends Table>(table: T, where?: Where<T>): number {
    return this.list(table, where).length
  }

  insert<T extends Table>(table: T, row: Row<T>): void {
    this.sheetOf(table).written.set(row.id, row)
  }

  update<T extends Table>(table: T, id: string, changes: Partial<Row<T>>): void {
    this.insert(table, { ...this.get(table, id), ...changes })
  }

  remove(table: Table, id: string): void {
    this.sheetOf(table).written.set(id, null)
  }

  /** The rows that were written here, oldest first. */
  writtenTo<T extends Table>(table: T): Row<T>[] {
    return [...this.sheetOf(table).written.values()].filter((row) => row !== null)
  }

  private stored<T extends Table>(table: T, where: Where<T>): Row<T>[] {
    const { lists } = this.sheetOf(table)
    const key = JSON.stringify(where)
    let rows = lists.get(key)
    if (!rows) lists.set(key, (rows = this.base.list(table, where)))
    return rows
  }

  private sheetOf(table: Table): Sheet {
    pace.check()
    const name = getTableName(table)
    let sheet = this.sheets.get(name)
    if (!sheet)
      this.sheets.set(name, (sheet = { written: new Map(), found: new Map(), lists: new Map() }))
    return sheet
  }
}

const matches = (row: Record<string, unknown>, where: Record<string, unknown>): boolean =>
  Object.entries(where).every(
    ([field, value]) =>
      row[field] === value ||
      (typeof value === 'object' && JSON.stringify(row[field]) === JSON.stringify(value)),
  )
