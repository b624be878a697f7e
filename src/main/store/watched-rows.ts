import { getTableName } from 'drizzle-orm'
import { filterOf } from './filter'
import type { Page, Row, Table, Where, Writer } from './rows'

/**
 * What a step looked at: under a table's name and the fields of a filter, the values that were
 * asked for. `{ "skills heroId": [["hero-1"]], "zones": [[]] }` is one hero's skills, and all zones.
 */
export type Reads = Record<string, unknown[][]>

/** Notes every row and list that passes through it. A row that is written counts as read. */
export class WatchedRows implements Writer {
  /** By table, by the fields of a filter, and by its key. */
  private readonly asked = new Map<string, Map<string, Map<unknown, unknown[]>>>()

  constructor(private readonly rows: Writer) {}

  get reads(): Reads {
    const reads: Reads = {}
    for (const [table, shapes] of this.asked)
      for (const [shape, all] of shapes) reads[`${table} ${shape}`.trim()] = [...all.values()]
    return reads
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
    const asked = this.valuesOf(table, 'id')
    if (!asked.has(id)) asked.set(id, [id])
  }

  private noteList(table: Table, where?: object): void {
    const { shape, key, values } = filterOf(where)
    this.valuesOf(table, shape).set(key, values)
  }

  private valuesOf(table: Table, shape: string): Map<unknown, unknown[]> {
    const name = getTableName(table)
    let shapes = this.asked.get(name)
    if (!shapes) this.asked.set(name, (shapes = new Map<string, Map<unknown, unknown[]>>()))
    let values = shapes.get(shape)
    if (!values) shapes.set(shape, (values = new Map<unknown, unknown[]>()))
    return values
  }
}
