import { isKeyGrid } from '../key/grid'
import type { Report } from '../reading'
import { hasPrices, isCatalogue } from '../record/wares'
import { isWeightHeader, rangeColumnsOf } from '../table/columns'
import { DELIMITERS, splitDelimited, withCommasRejoined } from '../table/delimited'
import { filledIn, requireWithinLimits, tidy, widthOf, type Line } from '../table/grid'
import { withEndsJoined } from '../table/named-columns'
import { hasNoHeader, recordKindOf } from './records'

/** How much a way of splitting the text looks meant. */
function meritOf(lines: Line[], delimiter: string, report: Report): number {
  const sample = lines
    .slice(0, 200)
    .map(({ number, cells }) => ({ number, cells: cells.slice(0, 50) }))
  const grid = { name: '', lines: tidy(sample, report) }
  const share = sample.filter(({ cells }) => cells.length > 1).length / sample.length
  const isWeighted = grid.lines.some(({ cells }) =>
    cells.some((cell) => isWeightHeader(cell) || /^[\d.,]+ ?%$/.test(cell)),
  )
  const isMeant =
    widthOf(grid.lines) > 1 &&
    (isWeighted ||
      isKeyGrid(grid.lines) ||
      isCatalogue(grid.lines) ||
      hasPrices(grid.lines) ||
      recordKindOf(grid.lines) !== undefined ||
      withEndsJoined(grid).some(
        (each) =>
          rangeColumnsOf(each.lines).length > 0 || rangeColumnsOf(turned(each.lines)).length > 0,
      ))
  const isEven = share > 0.9 && new Set(sample.slice(1).map(({ cells }) => cells.length)).size === 1
  const hasFigures = widthOf(grid.lines) > 2 && hasNoHeader(grid.lines)
  const isProse =
    !hasFigures &&
    sample.some(({ cells }) => cells[1]?.startsWith(' ') === true && delimiter !== '|')
  if (isMeant && share > 0.3) return 2 + share
  return (delimiter === '\t' && share > 0.5) || (isEven && !isProse) ? share : 0
}

const turned = (lines: Line[]): Line[] =>
  (lines.find((line) => filledIn(line).length > 1)?.cells ?? []).map((cell) => ({
    number: 0,
    cells: [cell],
  }))

/** The cells of CSV with any delimiter, or of a paste from a spreadsheet; `undefined` if it is only lines. */
export function cellsIn(whole: string, report: Report): Line[] | undefined {
  const [, declared] = /^sep=(.)\n/i.exec(whole) ?? []
  const text = (declared ? whole.replace(/^.*/, '') : whole).replace(/^```\w* *$/gm, '')
  requireWithinLimits(text.split('\n').filter(Boolean).length, 0, report)
  const splits = DELIMITERS.filter(
    (delimiter) => text.includes(delimiter) && (declared ?? delimiter) === delimiter,
  ).map((delimiter) => {
    const { lines, broken } = splitDelimited(text, delimiter, report)
    return {
      lines: delimiter === ',' ? withCommasRejoined(lines) : lines,
      broken,
      merit: meritOf(lines, delimiter, report),
    }
  })
  const [best] = splits
    .filter(({ merit }) => merit > 0)
    .sort((a, b) => Math.floor(b.merit * 4) - Math.floor(a.merit * 4))
  if (best?.broken) report.refuse('openQuote', { line: best.broken })
  return best?.lines
}

const unquoted = (row: string) =>
  /^"[^"]*(""[^"]*)*"$/.test(row) ? row.slice(1, -1).replaceAll('""', '"') : row

/** The lines of a text, or the one column that a spreadsheet saved. */
export const linesIn = (text: string): string[] =>
  text
    .replace(/^```\w* *$/gm, '')
    .split('\n')
    .map((row) => (row.trim().startsWith('"') ? unquoted(row.trim()) : row))
