import { IMPORT_LIMITS } from '../limits'
import type { Report } from '../reading'
import { childrenOf, type Tag } from '../text/markup'
import { requireWithinLimits } from './grid'
import { spread } from './spread'

export interface Spanned<Value> {
  value: Value
  colspan: number
  rowspan: number
}

/** Merged cells may cover no more than this in one table, since each is written out. */
export const MOST_COVERED = 1_000_000

const spanOf = (text: string | undefined, most: number) =>
  Math.min(Math.max(1, Math.trunc(Number(text)) || 1), most)

export const spannedCellsOf = <Value>(
  row: Tag,
  valueOf: (cell: Tag) => Value,
  most: number = IMPORT_LIMITS.rows,
): Spanned<Value>[] =>
  childrenOf(row).map((cell) => ({
    value: valueOf(cell),
    colspan: spanOf(cell.attrs.colspan, Math.min(most, IMPORT_LIMITS.columns)),
    rowspan: spanOf(cell.attrs.rowspan, most),
  }))

export function requireFewCovered(rows: Spanned<unknown>[][], report: Report): void {
  let covered = 0
  for (const [top, cells] of rows.entries())
    for (const { colspan, rowspan } of cells)
      covered += colspan * Math.min(rowspan, rows.length - top) - 1
  if (covered > MOST_COVERED) report.refuse('tooManyMerged', { limit: MOST_COVERED })
}

/** A merged cell says the same in each of its rows and columns, unless it is a title. */
export function unmerged(rows: Spanned<string>[][], report: Report): string[][] {
  requireFewCovered(rows, report)
  return spread(rows).map((cells) => {
    if (cells.some((cell) => cell && cell.rowspan > 1)) requireWithinLimits(0, cells.length, report)
    const filled = new Set(cells.filter((cell) => cell?.value))
    const first = cells.findIndex((cell) => cell?.value)
    return cells.map((cell, column) =>
      filled.size === 1 && column !== first ? '' : (cell?.value ?? ''),
    )
  })
}
