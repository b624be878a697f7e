import { readOdds } from '@api/base/dice'
import { MAX_TABLE_TOTALS } from '@api/world/table'
import type { Span } from '@rules/travel/tables'
import type { ReadRow, ReadTable, Report } from '../reading'
import { guessFormula, writeSpans } from './spans'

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
  const takers = totals.map((total) =>
    rows.reduce((n, { from, to }) => n + Number(total >= from && total <= to), 0),
  )
  const faults = {
    gap: runsOf(totals, (index) => takers[index] === 0),
    overlap: runsOf(totals, (index) => (takers[index] ?? 0) > 1),
    beyondDie: rows.filter(({ from, to }) => to < (totals[0] ?? 0) || from > (totals.at(-1) ?? 0)),
  }
  for (const code of ['gap', 'overlap', 'beyondDie'] as const) {
    if (faults[code].length > 0)
      report.warn(code, { name, die: formula, spans: writeSpans(faults[code]) })
  }
}

const totalsOf = (formula: string) => readOdds(formula).outcomes.map(({ total }) => total)

/** A die named in the header is believed; one in a heading, only if it fits the ranges. */
export function rangedTable(
  name: string,
  rows: ReadRow[],
  die: { named?: string | undefined; hinted?: string | undefined },
  report: Report,
): ReadTable {
  requireFew(rows, report)
  const ends = rows.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite)
  const [low, high] = [Math.min(...ends), Math.max(...ends)]
  const hinted = die.hinted ? totalsOf(die.hinted) : []
  const given = die.named ?? (hinted[0] === low && hinted.at(-1) === high ? die.hinted : undefined)
  if (!given && (high - low >= MAX_TABLE_TOTALS || high > 2 * MAX_TABLE_TOTALS))
    report.refuse('tooManyRows', { limit: MAX_TABLE_TOTALS })

  let formula =
    given ??
    guessFormula(rows.some(({ from }) => from === -Infinity) ? Math.min(1, low) : low, high, ends)
  if (!given && formula !== `1d${high}`) report.warn('dieGuessed', { name, die: formula })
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
  const scale = [1, 10].find(isWholeAt) ?? 100
  let reached = 0
  const ranged = rows.map(({ weight, ...row }) => ({
    from: reached + 1,
    to: (reached += Math.max(1, Math.round(weight * scale))),
    ...row,
  }))
  return { name, formula: `1d${reached}`, rows: ranged, byWeight: true }
}
