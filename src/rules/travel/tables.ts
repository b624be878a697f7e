import { sum } from '../arithmetic'
import type { Outcome } from '../dice/odds'

export interface Span {
  from: number
  to: number
}

export interface Conditions {
  /** Empty for any terrain. */
  terrainIds: string[]
  /** Hours of the day, from the first up to the second; they may run past midnight. */
  hours: Span | null
  minRating: number | null
  maxRating: number | null
}

export interface Line extends Conditions {
  /** A table with a die of its own goes by ranges, and any other by weights. */
  weight: number
  range: Span | null
  once: boolean
  used: boolean
}

/** Where and when an event comes up. The rating is asked for only if a row depends on it. */
export interface Circumstances {
  terrainId: string | undefined
  hour: number
  rating(): number | null
}

export const NO_CONDITIONS: Conditions = {
  terrainIds: [],
  hours: null,
  minRating: null,
  maxRating: null,
}

const hasConditions = ({ terrainIds, hours, minRating, maxRating }: Conditions): boolean =>
  terrainIds.length > 0 || hours !== null || minRating !== null || maxRating !== null

export const isSpent = ({ once, used }: Line): boolean => once && used

const isDuring = (hour: number, { from, to }: Span) =>
  from < to ? hour >= from && hour < to : hour >= from || hour < to

export function suits(row: Conditions, now: Circumstances): boolean {
  const { terrainIds, hours, minRating, maxRating } = row
  if (terrainIds.length > 0 && !terrainIds.includes(now.terrainId ?? '')) return false
  if (hours && !isDuring(now.hour, hours)) return false
  if (minRating === null && maxRating === null) return true
  const rating = now.rating()
  return rating === null || (rating >= (minRating ?? 0) && rating <= (maxRating ?? Infinity))
}

export const totalWeight = (rows: readonly Pick<Line, 'weight'>[]): number =>
  sum(rows.map((row) => row.weight))

/** Each row with the faces that it takes on a die of `totalWeight` sides. */
export function rangedByWeight<Row extends Line>(rows: Row[]): Row[] {
  let reached = 0
  return rows.map((row) => ({ ...row, range: { from: reached + 1, to: (reached += row.weight) } }))
}

export const covers = ({ range }: Pick<Line, 'range'>, total: number): boolean =>
  range !== null && total >= range.from && total <= range.to

function spansOf(outcomes: Outcome[], counts: (total: number) => boolean): Span[] {
  const spans: Span[] = []
  let open: Span | undefined
  for (const { total } of outcomes) {
    if (!counts(total)) open = undefined
    else if (open) open.to = total
    else spans.push((open = { from: total, to: total }))
  }
  return spans
}

/**
 * Each row's chance at one throw if its conditions hold, and the chance that some row takes the
 * throw. The first row that suits takes a total, so one with no conditions hides those under it.
 */
export function chancesOf(rows: Line[], outcomes: Outcome[]): { chances: number[]; taken: number } {
  const chances = rows.map(() => 0)
  let taken = 0
  for (const { total, chance } of outcomes) {
    if (rows.some((row) => covers(row, total))) taken += chance
    for (const [index, row] of rows.entries()) {
      if (!covers(row, total)) continue
      chances[index] = (chances[index] ?? 0) + chance
      if (!hasConditions(row)) break
    }
  }
  return { chances, taken }
}

/** A row under one that has conditions, or comes only once, is no mistake: its turn will come. */
export function faultsOf(rows: Line[], outcomes: Outcome[]): { gaps: Span[]; overlaps: Span[] } {
  const takersOf = (total: number) => rows.filter((row) => covers(row, total))
  const always = (row: Line) => !hasConditions(row) && !row.once
  return {
    gaps: spansOf(outcomes, (total) => takersOf(total).length === 0),
    overlaps: spansOf(outcomes, (total) => takersOf(total).slice(0, -1).some(always)),
  }
}

/** Weights that keep ranged rows' odds: the ways in which the dice bring each, out of `most` or fewer. */
export function weightsOf(rows: Line[], outcomes: Outcome[], most: number): number[] {
  const isWhole = (n: number) => Math.abs(n - Math.round(n)) < 1e-6
  let ways = 1
  while (ways < most && !outcomes.every(({ chance }) => isWhole(chance * ways))) ways++
  return chancesOf(rows, outcomes).chances.map((chance) => Math.max(1, Math.round(chance * ways)))
}
