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
 * What a die makes of ranged rows. The first row that suits takes a total, so a row that lies
 * under one with conditions is no mistake; one under a row that always suits never comes up.
 */
export function review(rows: Line[], outcomes: Outcome[]) {
  const always = (row: Line) => !hasConditions(row) && !row.once
  const takers = new Map(outcomes.map(({ total }) => [total, rows.filter((r) => covers(r, total))]))
  const shadowAt = (total: number) => takers.get(total)?.find(always)
  const reaches = (row: Line, total: number) => {
    const shadow = shadowAt(total)
    return covers(row, total) && (!shadow || rows.indexOf(row) <= rows.indexOf(shadow))
  }
  return {
    chances: rows.map((row) =>
      sum(outcomes.filter(({ total }) => reaches(row, total)).map(({ chance }) => chance)),
    ),
    gaps: spansOf(outcomes, (total) => takers.get(total)?.length === 0),
    overlaps: spansOf(outcomes, (total) => {
      const shadow = shadowAt(total)
      return shadow !== undefined && shadow !== takers.get(total)?.at(-1)
    }),
  }
}
