import { isDeepStrictEqual } from 'node:util'
import { rowOf } from '@main/store/columns-to-row'
import type { Columns, Image, Images } from '@main/store/images'
import type { Reads } from '@main/store/watched-rows'

type Line = 'old' | 'new'

/** One row on both lines; `null` where a line does not have it. */
export type Pair = Record<Line, Columns | null>

/** The rows of one table that differ, and for each filter how many of them have which values. */
interface Sheet {
  pairs: Map<string, Pair>
  filters: Map<string, { fields: string[]; counts: Map<string, number> }>
}

/**
 * The rows in which the new line differs from the old, at the step that a rebase has reached. The
 * tables hold the new line, and it is told what each line writes.
 */
export class Divergence {
  private readonly sheets = new Map<string, Sheet>()
  private step = 0
  private placed = new Map<string, number>()

  constructor(
    private readonly images: Images,
    private readonly tables: Pick<Images, 'columnsOf'>,
  ) {}

  /** Whether the lines have ever differed in a table, so that its positions have come apart. */
  hasDisturbed(table: string): boolean {
    return this.sheets.has(table)
  }

  pairOf(table: string, id: string): Pair | undefined {
    return this.sheets.get(table)?.pairs.get(id)
  }

  all(): (Pair & { table: string; id: string })[] {
    return [...this.sheets].flatMap(([table, { pairs }]) =>
      [...pairs].map(([id, pair]) => ({ table, id, ...pair })),
    )
  }

  /** Whether a step could come out otherwise on the new line. */
  affects(reads: Reads, written: Image[]): boolean {
    return (
      written.some((image) => this.pairOf(image.table, image.id) ?? this.lacksParentOf(image)) ||
      Object.entries(reads).some(([filter, asked]) => this.differsIn(filter, asked))
    )
  }

  /** Whether the new line has all that the old one had where a step wrote. */
  admits(written: Image[]): boolean {
    return written.every((image) => {
      const [{ before }, pair] = [image, this.pairOf(image.table, image.id)]
      if (this.lacksParentOf(image)) return false
      if (!pair || !before || !pair.new) return !pair || before === pair.new
      return Object.keys(before).every(
        (name) => name === 'position' || before[name] === pair.new?.[name],
      )
    })
  }

  beginStep(id: number): void {
    this.step = id
    this.placed = new Map()
  }

  /** The new line's images are already in the tables; tell them before the old line's. */
  wrote(line: Line, written: Image[]): void {
    for (const image of inOrderOfPosition(written)) {
      const { table, id, before, after } = image
      const pair = this.pairOf(table, id) ?? this.sharedBefore(line, image)
      const row = after && { ...(before && pair[line]), ...after }
      if (row && 'position' in after) row.position = this.nextPlace(line, table)
      this.put(table, id, { ...pair, [line]: row })
    }
  }

  private sharedBefore(line: Line, { table, id, before, after }: Image): Pair {
    const stored = before && after && this.tables.columnsOf(table, id)
    const row = before && (line === 'new' || !after ? { ...stored, ...before } : stored)
    return { old: row, new: row }
  }

  /** One row more shifts every later position, so order is compared by the step that gave it. */
  private nextPlace(line: Line, table: string): string {
    const rank = (this.placed.get(`${line} ${table}`) ?? 0) + 1
    this.placed.set(`${line} ${table}`, rank)
    return `${this.step}/${rank}`
  }

  private put(table: string, id: string, pair: Pair): void {
    const sheet: Sheet = this.sheets.get(table) ?? { pairs: new Map(), filters: new Map() }
    this.sheets.set(table, sheet)
    const [earlier, differs] = [sheet.pairs.get(id), !isDeepStrictEqual(pair.old, pair.new)]
    for (const filter of sheet.filters.values()) {
      if (earlier) tally(table, filter, earlier, -1)
      if (differs) tally(table, filter, pair, 1)
    }
    if (differs) sheet.pairs.set(id, pair)
    else sheet.pairs.delete(id)
  }

  private differsIn(key: string, asked: unknown[][]): boolean {
    const [table = '', ...fields] = key.split(' ')
    const sheet = this.sheets.get(table)
    if (!sheet?.pairs.size) return false
    if (fields.length === 0) return true
    if (fields.join() === 'id') return asked.some(([id]) => sheet.pairs.has(id as string))

    const filter = sheet.filters.get(key) ?? { fields, counts: new Map<string, number>() }
    if (!sheet.filters.has(key)) {
      for (const pair of sheet.pairs.values()) tally(table, filter, pair, 1)
      sheet.filters.set(key, filter)
    }
    return asked.some((values) => filter.counts.get(JSON.stringify(values)))
  }

  /** Older rules may have read a row that today's do not, and written a reference to it. */
  private lacksParentOf({ table, after }: Image): boolean {
    return this.images
      .referencesOf(table)
      .some(({ column, parent }) => this.pairOf(parent, String(after?.[column]))?.new === null)
  }
}

function tally(
  table: string,
  { fields, counts }: { fields: string[]; counts: Map<string, number> },
  pair: Pair,
  by: number,
): void {
  for (const columns of [pair.old, pair.new]) {
    if (!columns) continue
    const row: Record<string, unknown> = rowOf(table, columns)
    const values = JSON.stringify(fields.map((field) => row[field]))
    counts.set(values, (counts.get(values) ?? 0) + by)
  }
}

export const inOrderOfPosition = (images: Image[]): Image[] =>
  images.toSorted((a, b) => Number(a.after?.position ?? 0) - Number(b.after?.position ?? 0))
