import { adjustTo, explain, type Explained, type Term } from '../explained'
import type { Rules } from './house-rules'
import { half } from './rounding'
import type { Attribute, Derived, Source } from './stats'

export * from '../degrees'

const UNTRAINED_PENALTY = -10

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
