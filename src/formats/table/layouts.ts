import { range } from '@rules/arithmetic'
import { excerptOf, type ReadRow, type ReadTable, type Report } from '../reading'
import { readNumber } from '../text/words'
import { isRollHeader, isWeightHeader, rangeColumnsOf, type Ladder } from './columns'
import { rangedTable, weightedTable } from './finish'
import { cellOf, filledIn, widthOf, type Grid, type Line } from './grid'
import { resultOf } from './results'
import { formulaIn, isDate, readSpan } from './spans'

/** Spreadsheets count days from 1900, so a recent date pasted as a value lies here. */
const isDayNumber = (cell: string) => /^[345]\d{4}$/.test(cell)

const titled = (name: string, part: string, isOneOfSeveral: boolean) =>
  isOneOfSeveral && name && part ? `${name}: ${part}` : name || part

function rowsOf(lines: Line[], { column }: Ladder, result: number, report: Report): ReadRow[] {
  const rows = lines.flatMap((line) => {
    const cell = cellOf(line, column)
    if (isDate(cell) || isDayNumber(cell)) report.refuse('date', { line: line.number, text: cell })
    const span = readSpan(cell)
    return span ? { ...span, ...resultOf(cellOf(line, result)) } : []
  })
  const [first, second] = rows
  if (first && second?.from === 1 && /^00+$/.test(cellOf(lines[0], column)))
    first.from = first.to = 0
  return rows
}

/** Each column of ranges with the columns of results that it rolls for. */
function pairUp(ladders: Ladder[], results: number[]): { ladder: Ladder; results: number[] }[] {
  const [firstAt, lastAt] = [ladders[0]?.column ?? 0, ladders.at(-1)?.column ?? 0]
  const areApart = results.some((column) => column > firstAt && column < lastAt)
  const rangesLead = results.some((column) => column > lastAt)
  return ladders.map((ladder, index) => {
    const [after, before] = rangesLead
      ? [ladder.column, ladders[index + 1]?.column ?? Infinity]
      : [ladders[index - 1]?.column ?? -1, ladder.column]
    return {
      ladder,
      results: areApart ? results.filter((column) => column > after && column < before) : results,
    }
  })
}

function vertical({ name: given, lines }: Grid, ladders: Ladder[], report: Report): ReadTable[] {
  const start = Math.min(...ladders.map((each) => each.start))
  const [above, body] = [lines.slice(0, start), lines.slice(start)]
  const header = above.findLast(
    (line) => filledIn(line).length > 1 || line.cells.some(isRollHeader),
  )
  const title = above.find((line) => line !== header)
  const name = given || (title ? filledIn(title).join(' ') : '')
  const hinted = [given, ...above.filter((line) => line !== header).flatMap(filledIn)]
    .map(formulaIn)
    .find(Boolean)

  const results = range(widthOf(body)).filter((column) => {
    const cells = body.map((line) => cellOf(line, column)).filter(Boolean)
    if (cells.length === 0 || ladders.some((each) => each.column === column)) return false
    const isAside = column < (ladders[0]?.column ?? 0) || isWeightHeader(cellOf(header, column))
    if (!isAside || !cells.every((cell) => readNumber(cell.replace('%', '')) !== undefined))
      return true
    report.warn('columnLeftOut', { name, text: cellOf(header, column) || excerptOf(cells) })
    return false
  })
  const pairs = pairUp(ladders, results)
  for (const line of body) {
    const isRead = (column: number) =>
      pairs.some(
        (pair) => pair.results.includes(column) && readSpan(cellOf(line, pair.ladder.column)),
      )
    const lost = results.some((column) => cellOf(line, column) && !isRead(column))
    if (lost || !ladders.some(({ column }) => readSpan(cellOf(line, column))))
      report.warn('rowUnread', { line: line.number, text: excerptOf(line.cells) })
  }

  // Side by side, a column that goes on from the one before it is the same table.
  const parts: { part: string; named: string | undefined; rows: ReadRow[] }[] = []
  for (const { ladder, results: own } of pairs) {
    const goesOn =
      ladder.low > (ladders[0]?.low ?? 0) &&
      ladder.high > (ladders[0]?.high ?? 0) &&
      parts.length === own.length
    for (const [index, result] of own.entries()) {
      const rows = rowsOf(body, ladder, result, report)
      const namedBy = own === results && ladders.length > 1 ? ladder.column : result
      const part = cellOf(header, namedBy) || String(parts.length + 1)
      if (goesOn) parts[index]?.rows.push(...rows)
      else parts.push({ part, named: ladder.isNamed ? formulaIn(ladder.header) : undefined, rows })
    }
  }
  return parts
    .filter(({ rows }) => rows.length > 0)
    .map(({ part, named, rows }) =>
      rangedTable(
        titled(name, header || parts.length > 1 ? part : '', parts.length > 1),
        rows,
        { named, hinted },
        report,
      ),
    )
}

/** Tables under one another, each with a title or a header of its own. */
function unstacked(grid: Grid, { column, start, low }: Ladder): Grid[] {
  const blocks: Line[][] = [grid.lines.slice(0, start)]
  let between: Line[] = []
  for (const line of grid.lines.slice(start)) {
    const span = readSpan(cellOf(line, column))
    if (!span) between.push(line)
    else {
      if (
        between.length > 0 &&
        span.from <= Math.max(low, 2) &&
        blocks.at(-1)?.some((each) => readSpan(cellOf(each, column)))
      )
        blocks.push([])
      blocks.at(-1)?.push(...between, line)
      between = []
    }
  }
  blocks.at(-1)?.push(...between)
  return blocks.length > 1 ? blocks.map((lines) => ({ name: '', lines })) : [grid]
}

/** Ranges in one row and results under them, turned upright. */
function upright({ name, lines }: Grid): Grid | undefined {
  const top = lines.findIndex((line) => filledIn(line).length > 1)
  const rungs = (line: Line | undefined) =>
    (line?.cells ?? []).filter((cell) => readSpan(cell)).length
  const [head, next] = [lines[top], lines[top + 1]]
  if (!head || !next || rungs(head) < Math.max(2, filledIn(head).length - 1) || rungs(next) > 0)
    return undefined
  const turned = head.cells.map((_, column) => ({
    number: head.number,
    cells: lines.slice(top).map((line) => cellOf(line, column)),
  }))
  return { name, lines: turned }
}

function weighted({ name, lines }: Grid, report: Report): ReadTable[] | undefined {
  const top = lines.findIndex(
    (line) => filledIn(line).length > 1 && line.cells.some(isWeightHeader),
  )
  const [header, body] = [lines[top], lines.slice(top + 1)]
  const isPercents = (column: number) =>
    body.filter((line) => /\d ?%$/.test(cellOf(line, column))).length > body.length / 2
  const column = header
    ? header.cells.findIndex(isWeightHeader)
    : (range(widthOf(lines)).find(isPercents) ?? -1)
  if (column < 0) return undefined
  const rows = body.flatMap((line) => {
    const weight = readNumber(cellOf(line, column).replace('%', '')) ?? 0
    if (weight <= 0) report.warn('rowUnread', { line: line.number, text: excerptOf(line.cells) })
    return weight > 0 ? { line, weight } : []
  })
  return byColumn(name, header, rows, column, report)
}

function byColumn(
  name: string,
  header: Line | undefined,
  rows: { line: Line; weight: number }[],
  skipped: number,
  report: Report,
) {
  const tables = range(widthOf(rows.map(({ line }) => line)))
    .filter((column) => column !== skipped)
    .map((column) => ({
      part: cellOf(header, column),
      rows: rows.flatMap(({ line, weight }) =>
        cellOf(line, column) ? { ...resultOf(cellOf(line, column)), weight } : [],
      ),
    }))
    .filter((each) => each.rows.length > 0)
  return tables.map((each) =>
    weightedTable(titled(name, each.part, tables.length > 1), each.rows, report),
  )
}

/** The tables in a grid that has ranges or weights; `undefined` if it has neither. */
export function rolledTablesIn(grid: Grid, report: Report): ReadTable[] | undefined {
  const turned = upright(grid)
  const standing = turned && rangeColumnsOf(turned.lines).length > 0 ? turned : grid
  const [first] = rangeColumnsOf(standing.lines)
  if (!first || widthOf(standing.lines) < 2) return weighted(grid, report)
  return unstacked(standing, first).flatMap((block) => {
    const ladders = rangeColumnsOf(block.lines)
    return ladders.length > 0
      ? vertical(block, ladders, report)
      : listedTablesIn(block, false, report)
  })
}

/** Every row is as likely as any other. */
export function listedTablesIn(
  { name, lines }: Grid,
  hasHeader: boolean,
  report: Report,
): ReadTable[] {
  const rows = lines.slice(Number(hasHeader)).map((line) => ({ line, weight: 1 }))
  return byColumn(name, hasHeader ? lines[0] : undefined, rows, -1, report)
}
