import Papa from 'papaparse'
import type { Language } from '@api/base/fields'
import { isDate, readSpan } from './spans'

/** A spreadsheet would run such text as a formula, or make a date of it. */
const isMistakable = (text: string) =>
  /^\s*[-=+@]/.test(text) || isDate(text) || (readSpan(text) !== undefined && !/^\d+$/.test(text))

/** The mark at the start tells Excel that this is UTF-8. A Russian one splits on semicolons. */
export function makeCsv(rows: (string | number)[][], language: Language): string {
  const safe = rows.map((cells) =>
    cells.map((cell) =>
      typeof cell === 'string' && isMistakable(cell) ? `'${cell.trim()}` : cell,
    ),
  )
  const quotes = (cell: unknown) => typeof cell === 'string' && /[,;\t]/.test(cell)
  return `\uFEFF${Papa.unparse(safe, { delimiter: language === 'ru' ? ';' : ',', quotes })}\r\n`
}
