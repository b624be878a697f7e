import { sum } from '@rules/arithmetic'
import { makeNotation, termsOf, type DiceTerm, type Expression } from '@rules/dice/expression'
import { findRolls, type RollLine } from './roll-lines'
import { numbersIn } from './roll-notation'
import { bonusOf, totalOf, unfolded, type Flaw } from './roll-working'

/** The roll that is waited for. `bonus` is what will be added to it. */
export interface Awaited {
  expression: Expression
  bonus?: number | undefined
}

export type Misfit =
  | Flaw
  | { kind: 'unreadable' }
  | { kind: 'several'; found: number }
  | { kind: 'otherDice'; found: string }
  | { kind: 'otherBonus'; found: number; wanted: number }
  | { kind: 'tooMany'; found: number; wanted: number }

export type Reading = { faces: number[] } | { misfit: Misfit }

const MOST_CHARACTERS = 4000
/** A field of one line turns a paste's breaks into spaces. */
const LOST_BREAK = / (?=\d{1,3}\*?\) \d*[dд]\d)|(?<=\d) (?=\d+d\d)/gi
const UNREADABLE: Reading = { misfit: { kind: 'unreadable' } }

const eachDie = (terms: DiceTerm[]): DiceTerm[] =>
  terms.flatMap((term) => Array<DiceTerm>(term.count).fill(term))

const namesOf = (terms: DiceTerm[]): string =>
  terms.map(({ count, sides }) => `${count}d${sides}`).join('+')

function facesOf(values: number[], terms: DiceTerm[]): Reading {
  const dice = eachDie(terms)
  const faces: number[] = []
  let next = 0
  for (const value of values) {
    const term = dice[next]
    if (!term) return { misfit: { kind: 'tooMany', found: values.length, wanted: dice.length } }
    const isPair = term.asDigits && dice[next + 1] === term && /^[1-6]{2}$/.test(String(value))
    const chain = isPair ? [Math.floor(value / 10), value % 10] : unfolded(value, term)
    if (!chain) return { misfit: { kind: 'badFace', face: value, sides: term.sides } }
    faces.push(...chain)
    if (!term.explodes || chain.at(-1) !== term.sides) next += isPair ? 2 : 1
  }
  return { faces }
}

/** Takes a roll's dice for the roll that is awaited, whatever bonus its line adds. */
function fitDice(roll: RollLine, expression: Expression): Reading {
  const terms = termsOf(expression)
  if (!roll.expression) {
    const reading = facesOf(roll.faces, terms)
    const isShort = 'faces' in reading && reading.faces.length < eachDie(terms).length
    return isShort
      ? { misfit: { kind: 'otherDice', found: `[${roll.faces.join(', ')}]` } }
      : reading
  }
  const found = namesOf(termsOf(roll.expression))
  if (found !== namesOf(terms)) return { misfit: { kind: 'otherDice', found } }
  if (roll.flaw) return { misfit: roll.flaw }
  // A die that the line did not explode gets its extra throw last.
  for (const [index, { explodes, sides }] of eachDie(terms).entries()) {
    const throws = roll.dice[index] ?? []
    if (throws.length > 1 && !explodes)
      return { misfit: { kind: 'badFace', face: sum(throws), sides } }
  }
  return { faces: roll.faces }
}

/** As `fitDice`, but a line that adds a bonus must add the one that is awaited. */
function fitRoll(roll: RollLine, { expression, bonus }: Awaited): Reading {
  const reading = fitDice(roll, expression)
  if ('misfit' in reading) return reading
  const wanted = bonus ?? bonusOf(expression)
  // A line that names no dice does not say which of them it kept.
  const found =
    roll.expression || roll.bonus === 0
      ? roll.bonus
      : roll.total - totalOf(expression, reading.faces) + bonusOf(expression)
  return found === 0 || found === wanted
    ? reading
    : { misfit: { kind: 'otherBonus', found, wanted } }
}

/** A working with no dice named, `17 + 3 = 20`, is taken to be of those that are awaited. */
function findBare(text: string, { expression, bonus }: Awaited): RollLine[] {
  if (/\p{L}/u.test(text)) return []
  const notation = makeNotation(expression)
  const added = bonus ? `${bonus > 0 ? '+' : ''}${bonus}` : ''
  const rolls = [notation + added, notation].flatMap((each) => findRolls(`${each}: ${text}`))
  const sound = rolls.filter(({ flaw }) => !flaw)
  return (sound.length > 0 ? sound : rolls).slice(0, 1)
}

/** Reads what the GM typed for a roll: its faces, some or all, or a line from a forum or a chat. */
export function readRoll(typed: string, awaited: Awaited, earlier: number[] = []): Reading {
  const text = typed.slice(0, MOST_CHARACTERS).trim()
  if (/^[[(*]*\d[\d\s,;+→*!]*[\])]?$/.test(text)) {
    const reading = facesOf([...earlier, ...numbersIn(text)], termsOf(awaited.expression))
    return 'faces' in reading ? { faces: reading.faces.slice(earlier.length) } : reading
  }
  const named = findRolls(text.replace(LOST_BREAK, '\n'))
  const rolls = named.length > 0 ? named : findBare(text, awaited)
  const [first] = rolls
  if (!first) return UNREADABLE
  if (earlier.length > 0) return readFurther(rolls, awaited, earlier)
  // Of an attack and its damage, the one with these dice is meant.
  const fitting = rolls.filter((roll) => 'faces' in fitDice(roll, awaited.expression))
  return fitting.length > 1
    ? { misfit: { kind: 'several', found: fitting.length } }
    : fitRoll(fitting[0] ?? first, awaited)
}

/** The throws that a pool's tens still want may come as a roll of their own. */
function readFurther(rolls: RollLine[], { expression }: Awaited, earlier: number[]): Reading {
  const terms = termsOf(expression)
  const faces = [...earlier]
  for (const roll of rolls) {
    const rolled = roll.expression ? termsOf(roll.expression) : []
    if (rolled.some(({ sides }) => !terms.some((term) => term.sides === sides)))
      return { misfit: { kind: 'otherDice', found: namesOf(rolled) } }
    if (roll.flaw) return { misfit: roll.flaw }
    faces.push(...roll.faces)
  }
  const reading = facesOf(faces, terms)
  return 'faces' in reading ? { faces: reading.faces.slice(earlier.length) } : reading
}

/** The throws of one kind of die, where the whole roll is not known: a line's, or else all numbers. */
export function facesIn(typed: string, sides: number): number[] {
  const rolls = findRolls(typed.slice(0, MOST_CHARACTERS).replace(LOST_BREAK, '\n'))
  const faces = rolls.flatMap(({ expression, dice, flaw }) => {
    const kinds = expression && eachDie(termsOf(expression))
    return flaw ? [] : dice.filter((_, index) => !kinds || kinds[index]?.sides === sides).flat()
  })
  return faces.length > 0 ? faces : numbersIn(typed)
}
