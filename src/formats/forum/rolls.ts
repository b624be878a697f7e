import { sum } from '@rules/arithmetic'
import type { DiceTerm, Expression } from '@rules/dice/expression'

/** The roll that is waited for. `bonus` is what will be added to it. */
export interface Awaited {
  expression: Expression
  bonus?: number | undefined
}

type Misfit =
  | { kind: 'unreadable' }
  | { kind: 'otherDice'; found: string }
  | { kind: 'otherBonus'; found: number; wanted: number }
  | { kind: 'badSum'; found: number; wanted: number }
  | { kind: 'badFace'; face: number; sides: number }
  | { kind: 'tooMany'; found: number; wanted: number }

export type Reading = { faces: number[] } | { misfit: Misfit }

const MOST_CHARACTERS = 4000

function termsOf(expression: Expression): DiceTerm[] {
  if (expression.kind === 'dice') return [expression]
  if (expression.kind === 'operation')
    return [...termsOf(expression.left), ...termsOf(expression.right)]
  if (expression.kind === 'number') return []
  return termsOf(expression.kind === 'negation' ? expression.operand : expression.inner)
}

function constantOf(expression: Expression): number {
  if (expression.kind === 'number') return expression.value
  if (expression.kind !== 'operation' || expression.operator === '*') return 0
  return (
    constantOf(expression.left) +
    (expression.operator === '+' ? 1 : -1) * constantOf(expression.right)
  )
}

/** The forum shows an exploded die as one sum: 23 is two tens and a three. */
function unfolded(value: number, { sides, explodes }: DiceTerm): number[] | undefined {
  if (value >= 1 && value <= sides) return [value]
  const isChain = explodes && value > sides && value % sides !== 0 && value < 100 * sides
  return isChain
    ? [...Array<number>(Math.floor(value / sides)).fill(sides), value % sides]
    : undefined
}

function facesOf(values: number[], terms: DiceTerm[]): Reading {
  const dice = terms.flatMap((term) => Array<DiceTerm>(term.count).fill(term))
  const faces: number[] = []
  let next = 0
  for (const value of values) {
    const term = dice[next]
    if (!term) return { misfit: { kind: 'tooMany', found: values.length, wanted: dice.length } }
    const chain = unfolded(value === 0 && term.sides === 100 ? 100 : value, term)
    if (!chain) return { misfit: { kind: 'badFace', face: value, sides: term.sides } }
    faces.push(...chain)
    if (!term.explodes || chain.at(-1) !== term.sides) next++
  }
  return { faces }
}

const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number)

/** `1*) 1D20 + 5: 9 + 5 = 14 # a comment` */
function readLine(line: string, { expression, bonus }: Awaited): Reading {
  const [, notation = '', working = '', total] =
    /(\d*[dд]\d[\ddдe!+\s-]*):([\d\s()*+-]+)=\s*(-?\d+)/i.exec(line) ?? []
  if (total === undefined) return { misfit: { kind: 'unreadable' } }
  const [shown, terms] = [numbersIn(working), termsOf(expression)]
  const [dice, values, signed]: [string[], number[], number[]] = [[], [], []]
  let modifier = 0
  for (const [, sign, count, sides] of notation
    .replace(/\s/g, '')
    .matchAll(/([+-]?)(?=[\ddд])(\d*)(?:[dд](\d+))?/gi)) {
    const taken = shown.splice(0, sides ? Number(count || 1) : 1)
    signed.push((sign === '-' ? -1 : 1) * sum(taken))
    if (sides) {
      dice.push(`${count || 1}d${sides}`)
      values.push(...taken)
    } else modifier += (sign === '-' ? -1 : 1) * Number(count)
  }

  const wanted = bonus ?? constantOf(expression)
  if (dice.join() !== terms.map(({ count, sides }) => `${count}d${sides}`).join())
    return { misfit: { kind: 'otherDice', found: dice.join('+') } }
  if (shown.length > 0 || values.length !== sum(terms.map(({ count }) => count)))
    return { misfit: { kind: 'unreadable' } }
  if (sum(signed) !== Number(total))
    return { misfit: { kind: 'badSum', found: Number(total), wanted: sum(signed) } }
  if (modifier !== 0 && modifier !== wanted)
    return { misfit: { kind: 'otherBonus', found: modifier, wanted } }

  // Each value of a line is a whole die. One that the forum did not explode gets its extra die last.
  const each = terms.flatMap((term) => Array<DiceTerm>(term.count).fill(term))
  const readings = values.map((value, index) =>
    facesOf(
      [value],
      each.slice(index, index + 1).map((term) => ({ ...term, count: 1 })),
    ),
  )
  return (
    readings.find((reading) => 'misfit' in reading) ?? {
      faces: readings.flatMap((reading) => ('faces' in reading ? reading.faces : [])),
    }
  )
}

/** Reads what the GM typed for a roll: its faces, some or all, or a line from the forum. */
export function readRoll(typed: string, awaited: Awaited, earlier: number[] = []): Reading {
  const text = typed
    .slice(0, MOST_CHARACTERS)
    .replace(/[−–—]/g, '-')
    .replace(/\[\/?\w+\]/g, '')
    .trim()
  if (!/^\d[\d\s,;+→]*$/.test(text))
    return earlier.length === 0 ? readLine(text, awaited) : { misfit: { kind: 'unreadable' } }
  const reading = facesOf([...earlier, ...numbersIn(text)], termsOf(awaited.expression))
  return 'faces' in reading ? { faces: reading.faces.slice(earlier.length) } : reading
}
