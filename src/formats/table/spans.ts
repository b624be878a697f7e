import { readDice, readOdds } from '@api/base/dice'
import { Refusal } from '@api/base/errors'
import { MAX_TABLE_TOTALS } from '@api/world/table'
import { makeNotation } from '@rules/dice/expression'
import type { Span } from '@rules/travel/tables'
import { DASH } from '../text/words'

const MONTH =
  '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)[a-zа-я]{0,6}\\.?'
const DATE = new RegExp(
  `^(?:\\d{1,2}[-./ ]?${MONTH}(?:[-./ ]?\\d{2,4})?|${MONTH}[-./ ]?\\d{1,4}(?:,? \\d{4})?|\\d{1,4}([-./])\\d{1,2}\\1\\d{1,4}(?:[ T][\\d:]+)?|\\d{1,2}[./]\\d{1,4})$`,
  'i',
)
const BETWEEN = new RegExp(`^(?:от|from)?(\\d{1,6})(?:${DASH}{1,2}|\\.{2,3}|…|to|до|по)(\\d{1,6})$`)
const LONGEST = 40

export const isDate = (cell: string): boolean => DATE.test(cell) && !readSpan(cell)

/** Alone or at the end of a range, `00` is the top of a percentile die. */
const valueOf = (digits: string) => (/^00+$/.test(digits) ? 10 ** digits.length : Number(digits))

/** An open end is infinite, until the die is known. */
export function readSpan(cell: string): Span | undefined {
  if (cell.length > LONGEST) return undefined
  const text = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s'"=]/g, '')
  const [, single] = /^(\d{1,6})(?:[.,]0*|\))?$/.exec(text) ?? []
  if (single) return { from: valueOf(single), to: valueOf(single) }

  const [, from, to] = BETWEEN.exec(text) ?? []
  if (from && to) {
    const end = to === '0' && Number(from) > 0 ? 10 ** from.length : valueOf(to)
    return Number(from) <= end ? { from: Number(from), to: end } : undefined
  }

  const number = Number(/\d{1,6}/.exec(text)?.[0])
  if (/^(\d+(\+|(or|and)(more|higher|above|up)|и(ли)?(больше|выше|более))|≥\d+)$/.test(text))
    return { from: number, to: Infinity }
  if (/^(\d+(-|(or|and)(less|lower|below)|и(ли)?(меньше|ниже|менее))|≤\d+)$/.test(text))
    return { from: -Infinity, to: number }

  const listed = /^\d{1,6}(,\d{1,6})+$/.test(text) ? text.split(',').map(Number) : []
  const isRun = listed.length > 0 && listed.every((each, index) => each === number + index)
  return isRun ? { from: number, to: number + listed.length - 1 } : undefined
}

const DIE =
  /(?<![\p{L}\d])(\d{0,3})\s?[dкд](\d{1,5}|%)((?:\s?[-+*]\s?\d{1,5}(?:[dкд]\d{1,5})?){0,5})(?![\p{L}\d])/iu

/** The roll in our spelling; `undefined` if it is none, or more than a table can have. */
export function readFormula(text: string): string | undefined {
  const notation = text
    .replace(/[кд]/gi, 'd')
    .replace('%', '100')
    .replace(/^1?d66$/i, '1d6*10+1d6')
  try {
    return readOdds(notation).outcomes.length <= MAX_TABLE_TOTALS
      ? makeNotation(readDice(notation))
      : undefined
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

/** The roll that a header or a heading names. */
export function formulaIn(text: string): string | undefined {
  const [found] = DIE.exec(text) ?? []
  return found ? readFormula(found.replaceAll(' ', '')) : undefined
}

/** A heading without the roll that it names. */
export const withoutFormula = (text: string): string =>
  text
    .replace(DIE, '')
    .replace(/\(\)/, '')
    .replace(/^[^\p{L}\d]+/u, '')
    .trim()

export const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100]

export const totalsOf = (formula: string): number[] =>
  readOdds(formula).outcomes.map(({ total }) => total)

/** The first of the rolls that runs from `low` to `high`. An end that is open may lie further out. */
export const dieFitting = (
  formulas: string[],
  low: number,
  high: number,
  open = { low: false, high: false },
) =>
  formulas.find((formula) => {
    const totals = totalsOf(formula)
    const [least = 0, most = 0] = [totals[0], totals.at(-1)]
    return (open.low ? least <= low : least === low) && (open.high ? most >= high : most === high)
  })

/** The roll that the lowest and highest totals suggest. */
export function guessFormula(low: number, high: number, ends: number[]): string {
  if (low === 11 && high === 66 && ends.every((end) => /^[1-6]{2}$/.test(String(end))))
    return '1d6*10+1d6'
  if (low > 1 && low <= 4 && [4, 6, 8, 10, 12, 20].includes(high / low))
    return `${low}d${high / low}`
  if (low >= 1 && low - 1 < high / 2) return `1d${high}`
  return `1d${high - low + 1}${low > 1 ? '+' : ''}${low - 1}`
}

export const writeSpans = (spans: Span[]): string =>
  spans
    .slice(0, 10)
    .map(({ from, to }) => (from === to ? from : `${from}–${to}`))
    .join(', ') + (spans.length > 10 ? '…' : '')

/** A d10 shows its ten as a zero, and a spreadsheet makes one of `00`. */
export const withTopZero = <Row extends Span>(rows: Row[]): Row[] =>
  rows.map((row, index) => {
    const top = (rows[index - 1]?.to ?? 0) + 1
    return row.from === 0 && row.to === 0 && /^10+$/.test(String(top))
      ? { ...row, from: top, to: top }
      : row
  })

const MOST_MENTIONS = 4

/** The rolls that a line mentions, the last first. */
export const formulasIn = (text: string): string[] =>
  (text.match(new RegExp(DIE, 'giu')) ?? [])
    .slice(-MOST_MENTIONS)
    .reverse()
    .flatMap((each) => formulaIn(each) ?? [])
