import { excerptOf, type Contents, type ReadTable, type Report } from '../reading'
import { isRollHeader, isWeightHeader, rangeColumnsOf } from '../table/columns'
import {
  DELIMITERS,
  numberedLine,
  splitDelimited,
  unbulleted,
  withCommasRejoined,
} from '../table/delimited'
import { filledIn, requireWithinLimits, tidy, widthOf, type Grid, type Line } from '../table/grid'
import { listedTablesIn, rolledTablesIn } from '../table/layouts'
import type { PageGrid } from '../table/markdown'
import { withEndsJoined } from '../table/named-columns'
import { readSpan } from '../table/spans'
import { simplify } from '../text/words'
import { readRecords, recordKindOf, type RecordKind } from './records'

export type GridKind = RecordKind | 'tables'

const RESULT_HEADER =
  /^(results?|encounters?|events?|names?|text|результат|встреч[аи]|событи[ея]|название|имя|текст)$/

function rolledIn(grid: Grid, report: Report): ReadTable[] | undefined {
  const found = withEndsJoined(grid).map((each) => rolledTablesIn(each, report))
  return found.some(Boolean) ? found.flatMap((tables) => tables ?? []) : undefined
}

function listedIn({ name, lines }: Grid, report: Report): ReadTable[] {
  if (widthOf(lines) > 1) {
    const top = Math.max(
      0,
      lines.findIndex((line) => filledIn(line).length > 1),
    )
    report.warn('firstRowAsHeader', { text: excerptOf(lines[top]?.cells ?? []) })
    return listedTablesIn({ name, lines: lines.slice(top) }, true, report)
  }
  const plain = lines.map(({ number, cells }) => ({ number, cells: cells.map(unbulleted) }))
  const isHeader = ({ cells: [text = ''] }: Line) =>
    RESULT_HEADER.test(simplify(text)) || isRollHeader(text) || /^#|:$/.test(text)
  const hasNoResults = plain.every(
    ({ cells: [text = ''] }) => readSpan(text) ?? isRollHeader(text.split(/[,;\t|]/)[0] ?? ''),
  )
  if (hasNoResults && plain.some(({ cells }) => !/^\d+$/.test(cells[0] ?? ''))) return []
  const top = plain.slice(0, 4).findLastIndex(isHeader)
  const title = name || (plain[top]?.cells[0]?.replace(/^#+ *|:$/g, '') ?? '')
  return (
    rolledIn({ name, lines: plain.map(numberedLine) }, report) ??
    listedTablesIn({ name: title, lines: plain.slice(top + 1) }, false, report)
  )
}

function withoutTotal(lines: Line[], report: Report): Line[] {
  const last = lines.at(-1)
  if (!last || !/^(total|sum|итого|всего|сумма)$/.test(simplify(filledIn(last)[0] ?? '')))
    return lines
  report.warn('totalRow', { line: last.number })
  return lines.slice(0, -1)
}

/** A spreadsheet's cells, as foes, items or tables. */
export function readGrid(raw: Grid, report: Report, kind?: GridKind): Partial<Contents> {
  const grid = { ...raw, lines: withoutTotal(tidy(raw.lines, report), report) }
  const records = kind ?? recordKindOf(grid.lines)
  if (records && records !== 'tables') return readRecords(grid.lines, records, report)
  return { tables: rolledIn(grid, report) ?? listedIn(grid, report) }
}

/** A page holds other tables too, so only those that show how to roll are taken. */
export function readPageGrid(raw: PageGrid, report: Report, isQuiet: boolean): Partial<Contents> {
  const { blockId, isList = false } = raw
  const grid = { ...raw, lines: tidy(raw.lines, report) }
  const records = recordKindOf(grid.lines)
  if (records && !isQuiet) return readRecords(grid.lines, records, report)
  const tables =
    (isList ? undefined : rolledIn(grid, report)) ??
    (blockId || isList ? listedTablesIn(grid, !isList, report) : undefined)
  if (!tables && !isQuiet) report.warn('notRandom', { line: raw.lines[0]?.number ?? 1 })
  const keysOf = ({ name }: ReadTable) =>
    [`${report.stem}^${blockId ?? ''}`, `^${blockId ?? ''}`].flatMap((key) => [
      `${key}|${name.split(': ').at(-1) ?? ''}`,
      key,
    ])
  return {
    tables: (tables ?? []).map((table) => (blockId ? { ...table, keys: keysOf(table) } : table)),
  }
}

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
      recordKindOf(grid.lines) !== undefined ||
      withEndsJoined(grid).some(
        (each) =>
          rangeColumnsOf(each.lines).length > 0 || rangeColumnsOf(turned(each.lines)).length > 0,
      ))
  const isEven = share > 0.9 && new Set(sample.slice(1).map(({ cells }) => cells.length)).size === 1
  const isProse = sample.some(
    ({ cells }) => cells[1]?.startsWith(' ') === true && delimiter !== '|',
  )
  if (isMeant && share > 0.3) return 2 + share
  return (delimiter === '\t' && share > 0.5) || (isEven && !isProse) ? share : 0
}

const turned = (lines: Line[]): Line[] =>
  (lines.find((line) => filledIn(line).length > 1)?.cells ?? []).map((cell) => ({
    number: 0,
    cells: [cell],
  }))

/** CSV with any delimiter, cells pasted from a spreadsheet, or a plain list. */
export function readDelimited(whole: string, report: Report, kind?: GridKind): Partial<Contents> {
  const [, declared] = /^sep=(.)\n/i.exec(whole) ?? []
  const text = (declared ? whole.replace(/^.*/, '') : whole).replace(/^```\w* *$/gm, '')
  const rows = text.split('\n')
  requireWithinLimits(rows.filter(Boolean).length, 0, report)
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
  const unquoted = (row: string) =>
    /^"([^"]|"")*"$/.test(row) ? row.slice(1, -1).replaceAll('""', '"') : row
  const lines =
    best?.lines ?? rows.map((row, index) => ({ number: index + 1, cells: [unquoted(row.trim())] }))
  return readGrid({ name: report.stem, lines }, report, kind)
}
