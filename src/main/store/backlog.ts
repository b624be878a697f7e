import { summed, type Columns, type Image } from './images'

export const inverseOf = ({ table, id, before, after }: Image): Image => ({
  table,
  id,
  before: after,
  after: before,
})

/** The fewest writes that take a row from `before` to `after`. */
function writesFor(image: Image): Image[] {
  const { before, after } = image
  if (!before || !after) return before === after ? [] : [image]
  // A whole row of an older format lacks the newer columns, which only an insert gives their defaults.
  if (Object.keys(before).some((column) => !(column in after)))
    return [
      { ...image, after: null },
      { ...image, before: null },
    ]
  let changes: Columns | undefined
  for (const [column, value] of Object.entries(after))
    if (before[column] !== value) (changes ??= {})[column] = value
  return changes ? [{ ...image, after: changes }] : []
}

/**
 * Images that are yet to be written, summed up by row. A thousand moves of a group are one write,
 * and a row that is taken back and brought again is none.
 */
export class Backlog {
  private readonly tables = new Map<string, Map<string, Image>>()

  add(image: Image): void {
    const { table, id } = image
    let rows = this.tables.get(table)
    if (!rows) this.tables.set(table, (rows = new Map<string, Image>()))
    rows.set(id, summed(rows.get(id), image))
  }

  waitingIn(table: string): Image[] {
    return [...(this.tables.get(table)?.values() ?? [])]
  }

  /** Hands over what is to be written: to one row, to one table, or to all. */
  take(table?: string, id?: string): Image[] {
    if (table === undefined) return [...this.tables.keys()].flatMap((each) => this.take(each))
    const rows = this.tables.get(table)
    if (!rows) return []
    if (id === undefined) {
      this.tables.delete(table)
      return [...rows.values()].flatMap(writesFor)
    }
    const image = rows.get(id)
    rows.delete(id)
    return image ? writesFor(image) : []
  }
}
