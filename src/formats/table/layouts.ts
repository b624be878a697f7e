import { range } from '@rules/arithmetic'
import { excerptOf, type ReadRow, type ReadTable, type Report } from '../reading'
import { isBlank, readNumber } from '../text/words'
import { isRollHeader, isWeightHeader, rangeColumnsOf, type Ladder } from './columns'
import { rangedTable, weightedTable } from './finish'
import { cellOf, filledIn, widthOf, type Grid, type Line } from './grid'
import { columnsOf, groupColumns, type Group } from './grouping'
import { resultOf } from './results'
import { formulaIn, isDate, readSpan } from './spans'
import { withDiceJoined } from './two-dice'

/** Spreadsheets count days from 1900, so a recent date pasted as a value lies here. */
const isDayNumber = (cell: string) => /^[345]\d{4}$/.test(cell)

/** `3, 2, 1` are likelier weights than faces. */
const SHORTEST_COUNTDOWN = 3

const titled = (name: string, part: string, isOneOfSeveral: boolean) =>
  isOneOfSeveral && name && part ? `${name}: ${part}` : name || part

const resultIn = (line: Line, { result, details }: Group) =>
  resultOf(
    cellOf(line, result),
    details.map((column) => cellOf(line, column)),
  )

function rowsOf(lines: Line[], { column }: Ladder, group: Group, report: Report): ReadRow[] {
  const rows = lines.flatMap((line) => {
    const cell = cellOf(line, column)
    if (isDate(cell) || isDayNumber(cell)) report.refuse('date', { line: line.number, text: cell })
    const span = readSpan(cell)
    return span ? { ...span, ...resultIn(line, group) } : []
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

function vertical(grid: Grid, ladders: Ladder[], report: Report): ReadTable[] {
  const { name: given, lines } = grid
  const start = Math.min(...ladders.map((each) => each.start))
  const above = lines.slice(0, start)
  const header = above.findLast(
    (line) => filledIn(line).length > 1 || line.cells.some(isRollHeader),
  )
  // A table that is printed in parts has its header over each.
  const headerText = header?.cells.join()
  const body = lines.slice(start).filter(({ cells }) => cells.join() !== headerText)
  const title = above.find((line) => line !== header)
  const name = given || (title ? filledIn(title).join(' ') : '')
  const titles = [
    given,
    ...above
      .filter((line) => line !== header)
      .slice(-3)
      .flatMap(filledIn),
  ]
  const hints = [...titles.flatMap((text) => formulaIn(text) ?? []), ...(grid.hints ?? [])]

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
  const parts: { part: string; named: string | undefined; group: Group; rows: ReadRow[] }[] = []
  for (const { ladder, results: own } of pairs) {
    const isShared = own === results && ladders.length > 1
    const groups = groupColumns(
      isShared ? { ...grid, columns: 'together' } : grid,
      header,
      body,
      own,
      report,
    )
    const goesOn =
      ladder.low > (ladders[0]?.low ?? 0) &&
      ladder.high > (ladders[0]?.high ?? 0) &&
      parts.length === groups.length
    for (const [index, group] of groups.entries()) {
      const rows = rowsOf(body, ladder, group, report)
      const namedBy = isShared ? ladder.column : group.result
      const part = cellOf(header, namedBy) || String(parts.length + 1)
      if (goesOn) for (const row of rows) parts[index]?.rows.push(row)
      else
        parts.push({
          part,
          named: ladder.isNamed ? formulaIn(ladder.header) : undefined,
          group,
          rows,
        })
    }
  }
  const [first] = ladders
  const isCounter =
    first &&
    !first.isNamed &&
    !first.hasRanges &&
    ladders.length === 1 &&
    /\p{L}/u.test(first.header)
  if (isCounter && hints.length === 0) report.warn('numbersAsRolls', { name })
  return parts
    .filter(({ rows }) => rows.length > 0)
    .map(({ part, named, group, rows }) => ({
      ...rangedTable(
        titled(name, header || parts.length > 1 ? part : '', parts.length > 1),
        rows,
        { named, hints },
        report,
      ),
      ...columnsOf(group, header),
    }))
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
  return blocks.length > 1 ? blocks.map((lines) => ({ ...grid, name: '', lines })) : [grid]
}

/** Ranges in one row and results under them, turned upright. */
function upright(grid: Grid): Grid | undefined {
  const { lines } = grid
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
  return { ...grid, lines: turned }
}

function weighted(grid: Grid, report: Report): ReadTable[] | undefined {
  const { lines } = grid
  const top = lines.findIndex(
    (line) => filledIn(line).length > 1 && line.cells.some(isWeightHeader),
  )
  const isPercents = (column: number) =>
    lines.filter((line) => /\d ?%$/.test(cellOf(line, column))).length > lines.length / 2
  const column =
    lines[top]?.cells.findIndex(isWeightHeader) ?? range(widthOf(lines)).find(isPercents)
  if (column === undefined) return undefined
  // A header may leave the column of percentages unnamed.
  const start = top + 1 || (/\d/.test(cellOf(lines[0], column)) ? 0 : 1)
  const [header, body] = [lines[start - 1], lines.slice(start)]
  const rows = body.flatMap((line) => {
    const weight = readNumber(cellOf(line, column).replace('%', '')) ?? 0
    if (weight <= 0 && !line.cells.every(isBlank))
      report.warn('rowUnread', { line: line.number, text: excerptOf(line.cells) })
    return weight > 0 ? { line, weight } : []
  })
  return byColumn(grid, header, rows, column, report)
}

/** Names beside numbers that do not count them, under no header. */
export function guessWeighted(grid: Grid, report: Report): ReadTable[] | undefined {
  const { lines } = grid
  const weightsIn = (column: number) => lines.map((line) => readNumber(cellOf(line, column)) ?? 0)
  const columns =
    widthOf(lines) === 2 ? [0, 1].filter((each) => weightsIn(each).every((n) => n > 0)) : []
  const [column] = columns
  if (column === undefined || columns.length > 1) return undefined
  const weights = weightsIn(column)
  const follow = (step: number) =>
    weights.filter((n, index) => n - step === weights[index - 1]).length
  const counts = follow(1) * 2 >= lines.length - 1 || follow(-1) >= SHORTEST_COUNTDOWN
  if (counts) return undefined
  report.warn('takenForWeights')
  return byColumn(
    grid,
    undefined,
    lines.map((line, index) => ({ line, weight: weights[index] ?? 1 })),
    column,
    report,
  )
}

function byColumn(
  grid: Grid,
  header: Line | undefined,
  rows: { line: Line; weight: number }[],
  skipped: number,
  report: Report,
) {
  const body = rows.map(({ line }) => line)
  const filled = range(widthOf(body)).filter(
    (column) => column !== skipped && body.some((line) => cellOf(line, column)),
  )
  const groups = groupColumns(grid, header, body, filled, report)
  return groups.map((group) => {
    const own = rows.flatMap(({ line, weight }) =>
      cellOf(line, group.result) ? { ...resultIn(line, group), weight } : [],
    )
    const name = titled(grid.name, cellOf(header, group.result), groups.length > 1)
    return { ...weightedTable(name, own, report), ...columnsOf(group, header) }
  })
}

/** The tables in a grid that has ranges or weights; `undefined` if it has neither. */
export function rolledTablesIn(given: Grid, report: Report): ReadTable[] | undefined {
  const grid = withDiceJoined(given)
  const turned = upright(grid)
  const standing = turned && rangeColumnsOf(turned.lines).length > 0 ? turned : grid
  const [first] = rangeColumnsOf(standing.lines)
  if (!first || widthOf(standing.lines) < 2) return weighted(grid, report)
  return unstacked(standing, first).flatMap((block) => {
    const ladders = rangeColumnsOf(block.lines)
    if (ladders.length > 0) return vertical(block, ladders, report)
    report.warn('evenList')
    return listedTablesIn(block, false, report)
  })
}

/** Every row is as likely as any other. */
export function listedTablesIn(grid: Grid, hasHeader: boolean, report: Report): ReadTable[] {
  const { lines } = grid
  const rows = lines.slice(Number(hasHeader)).map((line) => ({ line, weight: 1 }))
  return byColumn(grid, hasHeader ? lines[0] : undefined, rows, -1, report)
}
