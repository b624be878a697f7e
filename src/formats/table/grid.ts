import { IMPORT_LIMITS } from '../limits'
import type { Report } from '../reading'

export interface Line {
  /** As the GM's editor or spreadsheet counts it. */
  number: number
  cells: string[]
}

/** Cells, from whatever format. */
export interface Grid {
  name: string
  lines: Line[]
  /** The rolls that the text above it names, the likeliest first. */
  hints?: string[]
  /** Set where it is known whether several columns of results make one table, or one each. */
  columns?: 'together' | 'apart'
}

export const cellOf = (line: Line | undefined, column: number): string => line?.cells[column] ?? ''

export const filledIn = ({ cells }: Line): string[] => cells.filter(Boolean)

export const widthOf = (lines: Line[]): number =>
  lines.reduce((most, { cells }) => Math.max(most, cells.length), 0)

export function requireWithinLimits(rows: number, columns: number, report: Report): void {
  if (rows > IMPORT_LIMITS.rows) report.refuse('tooManyRows', { limit: IMPORT_LIMITS.rows })
  if (columns > IMPORT_LIMITS.columns)
    report.refuse('tooManyColumns', { limit: IMPORT_LIMITS.columns })
}

/** An apostrophe before a sign or a digit only tells a spreadsheet that text follows. */
const plainCell = (cell: string) =>
  cell
    .replace(/[\u00A0\u202F]/g, ' ')
    .replace(/[\u200B\u00AD]/g, '')
    .trim()
    .replace(/^'(?=[-=+@\d])/, '')

/** Without padding, empty rows or empty columns. */
export function tidy(lines: Line[], report: Report): Line[] {
  const kept = lines
    .map(({ number, cells }) => ({ number, cells: cells.map(plainCell) }))
    .filter(({ cells }) => cells.some(Boolean))
  const used = new Set<number>()
  for (const { cells } of kept)
    for (const [column, cell] of cells.entries()) if (cell) used.add(column)
  requireWithinLimits(kept.length, used.size, report)
  const columns = [...used].sort((a, b) => a - b)
  return kept.map((line) => ({
    number: line.number,
    cells: columns.map((column) => cellOf(line, column)),
  }))
}
