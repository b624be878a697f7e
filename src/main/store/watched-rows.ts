import { getTableName } from 'drizzle-orm'
import type { Page, Row, Table, Where, Writer } from './rows'

/**
 * What a step looked at: under a table's name and the fields of a filter, the values that were
 * asked for. `{ "skills heroId": [["hero-1"]], "zones": [[]] }` is one hero's skills, and all zones.
 */
export type Reads = Record<string, unknown[][]>

/** Notes every row and list that passes through it. A row that is written counts as read. */
export class WatchedRows implements Writer {
  private readonly asked = new Map<string, Map<string, unknown[]>>()

  constructor(private readonly rows: Writer) {}

  get reads(): Reads {
    return Object.fromEntries([...this.asked].map(([filter, all]) => [filter, [...all.values()]]))
  }

  find<T extends Table>(table: T, id: string): Row<T> | undefined {
    this.noteRow(table, id)
    return this.rows.find(table, id)
  }

  get<T extends Table>(table: T, id: string): Row<T> {
    this.noteRow(table, id)
    return this.rows.get(table, id)
  }

  list<T extends Table>(table: T, where?: Where<T>, page?: Page): Row<T>[] {
    this.noteList(table, where)
    return this.rows.list(table, where, page)
  }

  count<T extends Table>(table: T, where?: Where<T>): number {
    this.noteList(table, where)
    return this.rows.count(table, where)
  }

  /** An inserted row is among the step's images, which a retcon looks at too. */
  insert<T extends Table>(table: T, row: Row<T>): void {
    this.rows.insert(table, row)
  }

  update<T extends Table>(table: T, id: string, changes: Partial<Row<T>>): void {
    this.noteRow(table, id)
    this.rows.update(table, id, changes)
  }

  remove(table: Table, id: string): void {
    this.noteRow(table, id)
    this.rows.remove(table, id)
  }

  private noteRow(table: Table, id: string): void {
    this.valuesOf(`${getTableName(table)} id`).set(id, [id])
  }

  private noteList(table: Table, where: object = {}): void {
    const values: unknown[] = Object.values(where)
    const filter = [getTableName(table), ...Object.keys(where)].join(' ')
    this.valuesOf(filter).set(JSON.stringify(values), values)
  }

  private valuesOf(filter: string): Map<string, unknown[]> {
    let values = this.asked.get(filter)
    if (!values) this.asked.set(filter, (values = new Map<string, unknown[]>()))
    return values
  }
}
