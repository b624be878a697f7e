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

/** The index of the first outcome that is not below a total. */
function indexOf(outcomes: Outcome[], total: number): number {
  let [low, high] = [0, outcomes.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((outcomes[middle]?.total ?? total) < total) low = middle + 1
    else high = middle
  }
  return low
}

/** The outcomes that a row covers, as indices from `first` up to `end`. */
export const outcomesIn = ({ range }: Pick<Line, 'range'>, outcomes: Outcome[]) => ({
  first: range ? indexOf(outcomes, range.from) : 0,
  end: range ? indexOf(outcomes, range.to + 1) : 0,
})

function spansOf(outcomes: Outcome[], counts: (index: number) => boolean): Span[] {
  const spans: Span[] = []
  let open: Span | undefined
  for (const [index, { total }] of outcomes.entries()) {
    if (!counts(index)) open = undefined
    else if (open) open.to = total
    else spans.push((open = { from: total, to: total }))
  }
  return spans
}

/** What has become of a total, as the rows are gone through from the top. */
const [FREE, SHARED, TAKEN, CONTESTED] = [0, 1, 2, 3]

/**
 * Each row's chance at one throw if its conditions hold, and the chance that some row takes the
 * throw. The first row that suits takes a total, so one with no conditions hides those under it.
 */
export function chancesOf(rows: Line[], outcomes: Outcome[]): { chances: number[]; taken: number } {
  const states = new Uint8Array(outcomes.length)
  const chances = rows.map((row) => {
    const [{ first, end }, claim] = [outcomesIn(row, outcomes), hasConditions(row) ? SHARED : TAKEN]
    let chance = 0
    for (let index = first; index < end; index++) {
      if (states[index] === TAKEN) continue
      chance += outcomes[index]?.chance ?? 0
      states[index] = claim
    }
    return chance
  })
  const covered = outcomes.filter((_, index) => states[index] !== FREE)
  return { chances, taken: sum(covered.map(({ chance }) => chance)) }
}

/** A row under one that has conditions, or comes only once, is no mistake: its turn will come. */
export function faultsOf(rows: Line[], outcomes: Outcome[]): { gaps: Span[]; overlaps: Span[] } {
  const states = new Uint8Array(outcomes.length)
  for (const row of rows) {
    const { first, end } = outcomesIn(row, outcomes)
    const claim = hasConditions(row) || row.once ? SHARED : TAKEN
    for (let index = first; index < end; index++) {
      states[index] = (states[index] ?? FREE) >= TAKEN ? CONTESTED : claim
    }
  }
  return {
    gaps: spansOf(outcomes, (index) => states[index] === FREE),
    overlaps: spansOf(outcomes, (index) => states[index] === CONTESTED),
  }
}

/** Weights that keep ranged rows' odds: the ways in which the dice bring each, out of `most` or fewer. */
export function weightsOf(rows: Line[], outcomes: Outcome[], most: number): number[] {
  const isWhole = (n: number) => Math.abs(n - Math.round(n)) < 1e-6
  let ways = 1
  while (ways < most && !outcomes.every(({ chance }) => isWhole(chance * ways))) ways++
  return chancesOf(rows, outcomes).chances.map((chance) => Math.max(1, Math.round(chance * ways)))
}
