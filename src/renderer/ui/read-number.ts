const NUMBER = String.raw`(?:\d+\.?\d*|\.\d+)`
const SUM = new RegExp(`^[+-]?${NUMBER}(?:[-+*/]${NUMBER})*$`)

const plain = (text: string) =>
  text.replace(/\s/g, '').replaceAll(',', '.').replace(/[−–—]/g, '-').replaceAll('×', '*')

function productOf(term: string): number {
  const [first, ...rest] = term.split(/(?=[*/])/)
  return rest.reduce(
    (value, step) =>
      step.startsWith('*') ? value * Number(step.slice(1)) : value / Number(step.slice(1)),
    Number(first),
  )
}

/**
 * Takes a number as people type it: with either decimal mark, spaces, and any kind of minus, or as
 * a sum such as `2000-40`. With a `base`, a leading sign means a change to it.
 */
export function readNumber(text: string, base = 0): number | undefined {
  const sum = plain(text)
  if (!SUM.test(sum)) return undefined
  const start = /^[+-]/.test(sum) ? base : 0
  const value = sum.split(/(?=[+-])/).reduce((total, term) => total + productOf(term), start)
  // 0.1 + 0.2 must be 0.3.
  return Number.isFinite(value) ? Number(value.toPrecision(15)) + 0 : undefined
}

/** Whether the text shows something other than its value. */
export const isWorkedOut = (text: string, value: number): boolean => Number(plain(text)) !== value
