import { range } from '../arithmetic'
import { adjustTo, explain, type Explained, type Term } from '../explained'
import type { Rules } from './house-rules'
import { half } from './rounding'
import type { Attribute, Derived, Source } from './stats'

export const CHECK_DIE = 20
const CRITICAL_MARGIN = 20
const UNTRAINED_PENALTY = -10

export const DEGREES = ['criticalSuccess', 'success', 'failure', 'criticalFailure'] as const
export type Degree = (typeof DEGREES)[number]

/** Success and failure turn critical twenty points from the difficulty; the face means nothing. */
export function degreeOf(total: number, difficulty: number): Degree {
  if (total >= difficulty + CRITICAL_MARGIN) return 'criticalSuccess'
  if (total >= difficulty) return 'success'
  return total <= difficulty - CRITICAL_MARGIN ? 'criticalFailure' : 'failure'
}

export const isSuccess = (degree: Degree): boolean =>
  degree === 'success' || degree === 'criticalSuccess'

/** What a hero brings to a check: skills, which stack, with or without a derived value; or a bare attribute. */
type Training =
  | { skills: { name: string; level: number }[]; derived?: { stat: Derived; value: number } }
  | { attribute: Attribute; value: number }

export interface Check {
  training: Training
  modifier?: { value: number; reason: string }
  /** What the hero's effects add to it. */
  effects?: Term<Source>[]
}

function trainingTerms(training: Training): Term<Source>[] {
  if ('skills' in training) {
    const { skills, derived } = training
    return [
      ...(derived ? [{ source: derived.stat, value: derived.value }] : []),
      ...skills.map(({ name, level }) => ({ source: 'skill' as const, name, value: level })),
    ]
  }
  return [
    { source: 'untrained', value: UNTRAINED_PENALTY },
    { source: training.attribute, value: half(training.value), working: `${training.value} ÷ 2` },
  ]
}

const modifierTerms = ({ modifier, effects = [] }: Check): Term<Source>[] =>
  modifier?.value
    ? [{ source: 'modifier', name: modifier.reason, value: modifier.value }, ...effects]
    : effects

/** All that is added to the die. */
export const bonusOf = (check: Check): Explained<Source> =>
  explain([...trainingTerms(check.training), ...modifierTerms(check)])

export const rolledTotal = (check: Check, face: number): Explained<Source> =>
  explain([{ source: 'die', value: face }, ...bonusOf(check).terms])

/** The total without a roll; `undefined` for a hero with no skill to halve. */
export function halfTotal(check: Check, rules: Rules): Explained<Source> | undefined {
  if (!('skills' in check.training) || check.training.derived) return undefined
  const skills = explain(trainingTerms(check.training))
  if (skills.value < 1) return undefined
  const kept = rules.takingHalf === 'wholeResult' ? 0 : skills.value
  const cause = { source: 'takingHalf' as const, working: `${skills.value} ÷ 2` }
  const { terms } = adjustTo(skills, kept + half(skills.value), cause)
  return explain([...terms, ...modifierTerms(check)])
}

export type Chances = Record<Degree, number> & { anySuccess: number }

export const chancesOf = (bonus: number, difficulty: number): Chances =>
  sharesOf(range(CHECK_DIE).map((index) => degreeOf(index + 1 + bonus, difficulty)))

export const certainly = (degree: Degree): Chances => sharesOf([degree])

function sharesOf(degrees: Degree[]): Chances {
  const share = (matches: (degree: Degree) => boolean) =>
    degrees.filter(matches).length / degrees.length
  const byDegree = DEGREES.map((degree) => [degree, share((each) => each === degree)])
  return {
    ...(Object.fromEntries(byDegree) as Record<Degree, number>),
    anySuccess: share(isSuccess),
  }
}
