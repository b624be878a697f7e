import { range } from '@rules/arithmetic'
import type { Span } from '@rules/travel/tables'
import { simplify } from '../text/words'
import { cellOf, filledIn, widthOf, type Line } from './grid'
import { formulaIn, isDate, readSpan, withTopZero } from './spans'

const ROLL_WORDS =
  /^(dice|die|rolls?|range|result range|бросок|броски|диапазон|кость|кости|куб|кубик|дайс)$/
const LEVEL_WORDS =
  /^(level|levels|lvl|tier|cr|br|hp|year|day|week|month|session|step|stage|phase|round|turn|rank|room|floor|page|chapter|score|str|dex|con|int|wis|cha|strength|age|xp|dc|distance|depth|уровень|уровни|ур|бр|оз|год|день|неделя|месяц|сессия|шаг|этап|раунд|ход|ранг|комната|этаж|глава|сила|возраст|опыт|сложность|расстояние|глубина)$/

const LONGEST_HEADER = 60

export const isWeightHeader = (cell: string): boolean =>
  cell.length <= LONGEST_HEADER &&
  /^(weight|chance|odds|probability|percent|frequency|вес|шанс|вероятность|частота|процент)?[ ,(]*%?\)?$/.test(
    simplify(cell),
  ) &&
  cell !== ''

/** `d20`, `dice: 1d20`, `Roll (2d6)`; but not a result such as "lasts 1d10 minutes". */
export function isRollHeader(cell: string): boolean {
  if (cell.length > LONGEST_HEADER) return false
  const words = simplify(cell)
    .replace(/\d*\s?[dкд](\d+|%)[-+*\ddкд ]*/, '')
    .replace(/[()`]/g, '')
    .trim()
  return ROLL_WORDS.test(words) || (words === '' && formulaIn(cell) !== undefined)
}

export const isRangeWord = (cell: string): boolean => simplify(cell) === 'range'

/** A column that may hold a table's ranges. */
export interface Ladder {
  column: number
  /** The index of its first range among the lines. */
  start: number
  header: string
  isNamed: boolean
  hasRanges: boolean
  low: number
  high: number
}

function shareFollowing(spans: Span[]): number {
  const following = spans.filter(({ from }, index) => from === (spans[index - 1]?.to ?? NaN) + 1)
  return following.length / Math.max(1, spans.length - 1)
}

function ladderAt(lines: Line[], column: number, isPart: boolean): Ladder | undefined {
  const cells = lines.map((line) => cellOf(line, column))
  const isRung = (cell: string) => readSpan(cell) !== undefined || isDate(cell)
  // After a row's own range, `2d4` is how many there are, and no header.
  const isHeader = (index: number) =>
    isRollHeader(cells[index] ?? '') && !lines[index]?.cells.slice(0, column).some(isRung)
  const headed = cells.findIndex((_, index) => isHeader(index))
  // A year or a date in a title is no first range.
  const isTitle = (index: number) =>
    index < headed && headed < 10 && cells.slice(0, headed).filter(isRung).length < 2
  const start = cells.findIndex((cell, index) => isRung(cell) && !isTitle(index))
  const body = cells.slice(start).filter(Boolean)
  const header = cellOf(lines[start - 1], column)
  const isNamed = isHeader(start - 1)
  if (start < 0 || body.filter(isRung).length < body.length * (isNamed ? 0.3 : 0.6))
    return undefined
  if (LEVEL_WORDS.test(simplify(header)) || cells.slice(0, start).some(isWeightHeader))
    return undefined

  const spans = withTopZero(body.flatMap((cell) => readSpan(cell) ?? []))
  const sorted = spans.toSorted((a, b) => a.from - b.from)
  const hasRanges = spans.some(({ from, to }) => from !== to)
  const rises = spans.every(({ from }, index) => from > (spans[index - 1]?.from ?? -Infinity))
  const climbs =
    shareFollowing(spans) >= 0.5 || shareFollowing(sorted) >= 0.8 || (hasRanges && rises)
  // A spell has a range too, and a roll under another header is one of that column's cells.
  const isDoubtful =
    !isNamed ||
    isRangeWord(header) ||
    lines.slice(0, start - 1).some((line) => cellOf(line, column) && filledIn(line).length > 1)
  if (isDoubtful && !climbs && !(isPart && rises)) return undefined
  const high = spans.reduce((most, { to }) => Math.max(most, to), 0)
  return { column, start, header, isNamed, hasRanges, low: sorted[0]?.from ?? 1, high }
}

/** No die's lowest total is higher, unless it is a d66. */
const HIGHEST_START = 4
/** Rows that may be lost between the foot of one column and the head of the next. */
const MOST_MISSING = 2

/** The likeliest column of ranges, with those that stand beside it or go on from it. A part of a table may begin anywhere. */
export function rangeColumnsOf(lines: Line[], isPart = false): Ladder[] {
  const all = range(widthOf(lines)).flatMap((column) => ladderAt(lines, column, isPart) ?? [])
  const starters = all.filter(
    ({ isNamed, low, high }) =>
      isNamed || isPart || low <= HIGHEST_START || (low === 11 && high === 66),
  )
  const first =
    starters.find(({ isNamed }) => isNamed) ??
    starters.find(({ hasRanges }) => hasRanges) ??
    starters[0]
  if (!first) return []

  let reached = first.high
  return all.filter((each) => {
    if (each === first || each.isNamed) return true
    if (each.hasRanges && each.low === first.low && each.high === first.high) return true
    const goesOn =
      each.column > first.column + 1 &&
      each.header === first.header &&
      each.low > first.low &&
      each.low <= reached + 1 + MOST_MISSING
    if (goesOn) reached = each.high
    return goesOn
  })
}
