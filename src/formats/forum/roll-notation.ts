import { DICE_LIMITS, type Expression } from '@rules/dice/expression'
import { isNotation, parseDice } from '@rules/dice/parse'

/** The dice that a roll's line names, in the spelling of whoever rolled them. */
export interface Named {
  /** Without its count of successes, which every roller reckons in its own way. */
  expression: Expression
  /** As in `>=8`, or empty. */
  counted: string
  /** The faces, where each stands beside its dice: `1d8 (5) + 1d6 (3)`. */
  beside: number[]
  from: number
  to: number
}

export const DICE_WORD = /(?<![\p{L}\d])\d{0,4}[dдк](?:\d{1,7}|%)/giu

const DICE = /(\d{0,4})[dдк](\d{1,7}|%)/iy
const NUMBER = /\d{1,9}(?![\ddдк])/iy
const OPERATOR = / {0,4}([-+*×]) {0,4}/y
const EXPLODES = /!{1,2}p?\d{0,3}| ?i?[eе]\d{0,3}(?!\p{L})|x(?:\d{1,3}(?=cs)|(?!\d))/iuy
const KEEP = /(?: ?(k[hl]?|[dp][hl])(\d{0,3})|(d)(\d{1,3}))(?![a-z])/iy
const COUNT = /(?: ?(?:\\|cs)?([<>]=?|[≥≤]) ?|(?:\\|cs)(=)| ?t)(\d{1,4})(?: ?f\d{1,3})?/iy
const FACES = / {0,4}[([]([\d ,+!*]{1,2000})[)\]] ?/y
const FLAVOUR = / ?\[\p{L}[\p{L} ]{0,30}\]/uy
const TIMES_ALL = /\) ?[*×] ?(\d{1,9})/y

export const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number)

function keptOf(count: number, word: string, digits: string): string {
  const number = Number(digits || 1)
  if (word.startsWith('k')) return `${word === 'kl' ? 'kl' : 'kh'}${number}`
  return `${word.endsWith('h') ? 'kl' : 'kh'}${count - number}`
}

/** Reads as much of `line` from `from` as names dice. `facesFirst` is for `[5] 1d8 + [3] 1d6`. */
export function readNamed(line: string, from: number, facesFirst = false): Named | undefined {
  let [at, notation, counted] = [from, '', '']
  const beside: number[] = []

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at
    const match = pattern.exec(line)
    at += match?.[0].length ?? 0
    return match
  }

  function takeCount(): void {
    const [, sign, equals, face] = take(COUNT) ?? []
    if (face) counted = (sign ?? equals ?? '>=').replace('≥', '>=').replace('≤', '<=') + face
  }

  const takeFaces = () => beside.push(...numbersIn(take(FACES)?.[1] ?? ''))

  function takeDice(): string | undefined {
    if (facesFirst) takeFaces()
    const [, count, sides] = take(DICE) ?? []
    if (!sides) return undefined
    takeCount()
    const explodes = take(EXPLODES) ? '!' : ''
    const [, word, digits, drop, dropped] = take(KEEP) ?? []
    const keeping = (word ?? drop)?.toLowerCase()
    const kept = keeping ? keptOf(Number(count), keeping, digits ?? dropped ?? '') : ''
    takeCount()
    // Only if the first dice have theirs: in `1d8+1d6 (5)+(3)` the faces follow the whole.
    if (!facesFirst && (notation === '' || beside.length > 0)) takeFaces()
    return `${count}d${sides}${explodes}${kept}`
  }

  let to = from
  for (let sign: string | undefined = ''; sign !== undefined; sign = take(OPERATOR)?.[1]) {
    const part = takeDice() ?? take(NUMBER)?.[0]
    if (!part || notation.length > DICE_LIMITS.characters) break
    notation += sign + part
    take(FLAVOUR)
    takeCount()
    to = at
  }
  at = to
  const times = line[from - 1] === '(' ? take(TIMES_ALL) : null
  if (times) [notation, to] = [`(${notation})*${times[1]}`, at]
  return isNotation(notation)
    ? { expression: parseDice(notation), counted, beside, from, to }
    : undefined
}
