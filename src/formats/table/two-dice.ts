import { range } from '@rules/arithmetic'
import { simplify } from '../text/words'
import { cellOf, type Grid, type Line } from './grid'
import { readSpan } from './spans'

const MOST_SIDES = 20
/** Such a column counts something, however its numbers run. */
const AMOUNT = /^(number|no|count|qty|quantity|level|hp|hd|число|количество|кол-во|уровень|оз)$/

function facesOf(cell: string): number[] {
  const { from = 0, to = 0 } = readSpan(cell) ?? {}
  return from >= 1 && to <= MOST_SIDES ? range(to - from + 1).map((index) => from + index) : []
}

interface Keyed {
  line: Line
  first: string
  second: string
  results: string[]
}

/** The rows under one roll, such as the d66's `1d6*10+1d6`, if every pair of faces has just one. */
function underOneRoll(grid: Grid, header: Line, rows: Keyed[]): Grid | undefined {
  if (rows.length > MOST_SIDES ** 2) return undefined
  const pairs = rows.map((row) =>
    facesOf(row.first).flatMap((first) =>
      facesOf(row.second).map((second) => ({ ...row, first, second })),
    ),
  )
  const all = pairs.flat()
  const sidesOf = (die: 'first' | 'second') =>
    all.reduce((most, each) => Math.max(most, each[die]), 0)
  const [tens, units] = [sidesOf('first'), sidesOf('second')]
  const step = units < 10 ? 10 : 100
  const totals = new Map(all.map((each) => [each.first * step + each.second, each]))
  const isWhole = totals.size === all.length && all.length === tens * units
  if (!isWhole || Math.min(tens, units) < 2 || pairs.some(({ length }) => length === 0))
    return undefined
  const lines = [...totals]
    .sort(([a], [b]) => a - b)
    .map(([total, { line, results }]) => ({
      number: line.number,
      cells: [String(total), ...results],
    }))
  const cells = [`1d${tens}*${step}+1d${units}`, ...header.cells]
  return { ...grid, lines: [{ number: header.number, cells }, ...lines] }
}

/** A column for each die. The first may give its face only where it changes. */
function inColumns(grid: Grid, header: Line, body: Line[]): Grid | undefined {
  if (AMOUNT.test(simplify(cellOf(header, 1))) || (body[0]?.cells.length ?? 0) < 3) return undefined
  let face = ''
  const rows = body.map((line) => {
    const [first = '', second = '', ...results] = line.cells
    return { line, first: (face = first || face), second, results }
  })
  return underOneRoll(grid, { ...header, cells: header.cells.slice(2) }, rows)
}

/** Both faces in a cell: `1-1`, `1,2`, `2 1`. */
function inOneCell(grid: Grid, header: Line, body: Line[]): Grid | undefined {
  const rows = body.map((line) => {
    const [, first = '', second = ''] = /^(\d)[-–,./ ]{1,3}(\d)$/.exec(cellOf(line, 0)) ?? []
    return { line, first, second, results: line.cells.slice(1) }
  })
  return underOneRoll(grid, { ...header, cells: header.cells.slice(1) }, rows)
}

/** One die down the side, and one across the top. */
function asSquare(grid: Grid, header: Line, body: Line[]): Grid | undefined {
  const faces = header.cells.slice(1)
  // Bands such as `1-4` across the top are more often levels than faces.
  if (!faces.every((face) => /^\d+$/.test(face)) && !/[dкд]\d.*[dкд]\d|66/i.test(cellOf(header, 0)))
    return undefined
  const rows = body.flatMap((line) =>
    faces.map((second, index) => ({
      line,
      first: cellOf(line, 0),
      second,
      results: [cellOf(line, index + 1)],
    })),
  )
  return underOneRoll(grid, { ...header, cells: [''] }, rows)
}

/** A table that is keyed by two dice, as one with a single column of totals. Any other stays as it is. */
export function withDiceJoined(grid: Grid): Grid {
  const { lines } = grid
  const start = lines.findIndex((line) => /^0?1(?!\d)/.test(cellOf(line, 0)))
  if (start < 0 || lines.length > start + MOST_SIDES ** 2) return grid
  const [header, body] = [lines[start - 1] ?? { number: 0, cells: [] }, lines.slice(start)]
  return (
    inColumns(grid, header, body) ??
    inOneCell(grid, header, body) ??
    asSquare(grid, header, body) ??
    grid
  )
}
