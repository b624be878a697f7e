import { MAX_TABLE_TOTALS } from '@api/world/table'
import type { Span } from '@rules/travel/tables'
import type { ReadRow, ReadTable, Report } from '../reading'
import { dieFitting, guessFormula, totalsOf, USUAL_SIDES, withTopZero, writeSpans } from './spans'

function requireFew(rows: unknown[], report: Report): void {
  if (rows.length > MAX_TABLE_TOTALS) report.refuse('tooManyRows', { limit: MAX_TABLE_TOTALS })
}

function runsOf(totals: number[], isIn: (index: number) => boolean): Span[] {
  const runs: Span[] = []
  for (const [index, total] of totals.entries()) {
    const last = runs.at(-1)
    if (!isIn(index)) continue
    if (last && last.to === totals[index - 1]) last.to = total
    else runs.push({ from: total, to: total })
  }
  return runs
}

/** Gaps and overlaps are told, and not repaired. */
function review({ name, formula, rows }: ReadTable, totals: number[], report: Report): void {
  const [least = 0, most = 0] = [totals[0], totals.at(-1)]
  const [starts, ends] = [rows.map(({ from }) => from), rows.map(({ to }) => to + 1)].map((edges) =>
    edges.sort((a, b) => b - a),
  )
  let open = 0
  const takers = totals.map((total) => {
    for (; (starts?.at(-1) ?? Infinity) <= total; starts?.pop()) open++
    for (; (ends?.at(-1) ?? Infinity) <= total; ends?.pop()) open--
    return open
  })
  const faults = {
    gap: runsOf(totals, (index) => takers[index] === 0),
    overlap: runsOf(totals, (index) => (takers[index] ?? 0) > 1),
    beyondDie: rows.filter(({ from, to }) => to < least || from > most),
  }
  for (const code of ['gap', 'overlap', 'beyondDie'] as const) {
    if (faults[code].length > 0)
      report.warn(code, { name, die: formula, spans: writeSpans(faults[code]) })
  }
  const empty = rows.filter(({ text, link, cells = [] }) => !text && !link && !cells.some(Boolean))
  if (empty.length > 0) report.warn('emptyRows', { name, spans: writeSpans(empty) })
}

/** `4+` is the top of a die that has more faces than four, and `6-` with `10+` is the usual 2d6. */
function guessOpen(
  low: number,
  high: number,
  open: { low: boolean; high: boolean },
  ends: number[],
): string {
  if (open.low && open.high && low === 6 && high === 10) return '2d6'
  const least = open.low ? Math.min(1, low) : low
  const sides =
    open.high && least === 1 && USUAL_SIDES.find((each) => each > high && each <= 2 * high)
  return guessFormula(least, sides || high, ends)
}

/** A die named in the header is believed; one in the text above, only if it fits the ranges. */
export function rangedTable(
  name: string,
  written: ReadRow[],
  die: { named?: string | undefined; hints?: string[] | undefined },
  report: Report,
): ReadTable {
  requireFew(written, report)
  const rows = withTopZero(written)
  const ends = rows.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite)
  const [low, high] = [Math.min(...ends), Math.max(...ends)]
  const open = {
    low: rows.some(({ from }) => from === -Infinity),
    high: rows.some(({ to }) => to === Infinity),
  }
  const given = die.named ?? dieFitting(die.hints ?? [], low, high, open)
  if (!given && (high - low >= MAX_TABLE_TOTALS || high > 2 * MAX_TABLE_TOTALS))
    report.refuse('tooManyRows', { limit: MAX_TABLE_TOTALS })

  let formula = given ?? guessOpen(low, high, open, ends)
  // Ranges with an open top fit many dice, so they bear out none that the text mentions.
  if (open.high ? !die.named : !given && formula !== `1d${high}`)
    report.warn('dieGuessed', { name, die: formula })
  // Such a table reads the die's top face as zero.
  if (low === 0 && formula === `1d${high + 1}`) formula += '-1'

  const totals = totalsOf(formula)
  const closed = rows.map((row) => ({
    ...row,
    from: Number.isFinite(row.from) ? row.from : Math.min(row.to, totals[0] ?? 0),
    to: Number.isFinite(row.to) ? row.to : Math.max(row.from, totals.at(-1) ?? 0),
  }))
  const table = { name, formula, rows: closed }
  review(table, totals, report)
  return table
}

/** Fractions of a weight are kept to the hundredth. */
export function weightedTable(
  name: string,
  rows: (Omit<ReadRow, keyof Span> & { weight: number })[],
  report: Report,
): ReadTable {
  requireFew(rows, report)
  const isWholeAt = (scale: number) =>
    rows.every(({ weight }) => Math.abs(weight * scale - Math.round(weight * scale)) < 1e-6)
  const heaviest = rows.reduce((most, { weight }) => Math.max(most, weight), 0)
  const scale = Math.min([1, 10].find(isWholeAt) ?? 100, MAX_TABLE_TOTALS / heaviest)
  let reached = 0
  const ranged = rows.map(({ weight, ...row }) => ({
    from: reached + 1,
    to: (reached += Math.max(1, Math.round(weight * scale))),
    ...row,
  }))
  return { name, formula: `1d${reached}`, rows: ranged, byWeight: true }
}
