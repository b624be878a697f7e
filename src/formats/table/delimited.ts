import Papa from 'papaparse'
import type { Report } from '../reading'
import { requireWithinLimits, type Line } from './grid'

export const DELIMITERS = ['\t', ';', '|', ',']

/** Rows are counted as a spreadsheet does. `broken` is the row of a quotation mark left open. */
export function splitDelimited(
  text: string,
  delimiter: string,
  report: Report,
): { lines: Line[]; broken?: number } {
  // Padding around quotation marks would make them part of the cell.
  const edge = delimiter === '|' ? '\\|' : delimiter
  const unpadded = text.replace(new RegExp(`(^|${edge}) *("[^"]*(?:""[^"]*)*")`, 'gm'), '$1$2')
  const { data, errors } = Papa.parse<string[]>(unpadded, { delimiter, newline: '\n' })
  const fault = errors.find(({ type }) => type === 'Quotes')
  // A cell may simply begin with a quoted word.
  const rows =
    fault?.code === 'InvalidQuotes' ? text.split('\n').map((line) => line.split(delimiter)) : data
  const lines = rows
    .map((cells, index) => ({ number: index + 1, cells }))
    .filter(({ cells }) => cells.some((cell) => cell.trim()))
  requireWithinLimits(lines.length, 0, report)
  return fault?.code === 'MissingQuotes' ? { lines, broken: (fault.row ?? 0) + 1 } : { lines }
}

/** Where commas inside the last cell were left unquoted, puts that cell together again. */
export function withCommasRejoined(lines: Line[]): Line[] {
  const filledWidth = ({ cells }: Line) => cells.findLastIndex((cell) => cell.trim()) + 1
  const isProse = ({ cells }: Line) => cells.length > 1 && !cells[1]?.startsWith(' ')
  const width =
    lines.find((line) => filledWidth(line) > 1 && isProse(line))?.cells.length ?? Infinity
  const narrowest = lines.reduce(
    (least, { cells }) => (cells.length > 1 ? Math.min(least, cells.length) : least),
    width,
  )
  const isRagged = lines.some(
    (line) => filledWidth(line) > narrowest && line.cells[narrowest]?.startsWith(' '),
  )
  const limit = isRagged ? narrowest : width
  return lines.map((line) =>
    filledWidth(line) > limit
      ? {
          ...line,
          cells: [
            ...line.cells.slice(0, limit - 1),
            line.cells.slice(limit - 1, filledWidth(line)).join(','),
          ],
        }
      : line,
  )
}
