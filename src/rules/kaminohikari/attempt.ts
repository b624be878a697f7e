import { adjustTo, explain, type Term } from '../explained'
import {
  isBlind,
  partsOf,
  type Build,
  type Character,
  type Figure,
  type Part,
  type SkillUse,
  type Source,
} from './character'
import { WAYS_OUT, type Condition, type ConditionKind } from './conditions'
import { modifierTerms, type Means } from './effects'
import { isElement, type Aspect, type Basis } from './elements'
import { MAX_POOL } from './pool'
import { atLeast, termOf, type Stats } from './sheet'
import { sightPenalty, type Range, type Sight } from './sight'
import type { Stat } from './stats'
import { isImpaired, woundPenalty } from './wounds'

export type Rated = Character & { stats: Stats }

/** What the GM says of any roll, beside what it starts from. */
export interface Manner extends Aspect {
  /** A skill, or a style that serves as one. */
  skillId: string | null
  /** Makes it a roll of that style. */
  styleId: string | null
  dice: number
  penalty: number
}

export interface Attempt extends Manner {
  basis: Stat
  /** `null` where sight does not matter. */
  range: Range | null
}

export const PLAINLY: Manner = {
  skillId: null,
  styleId: null,
  nature: 'none',
  combined: false,
  dice: 0,
  penalty: 0,
}

/** A pool before its face is known. */
export interface Hand {
  dice: Figure
  explodes: boolean
  penalty: Figure
}

export const nonZero = (...terms: Term<Source>[]): Term<Source>[] =>
  terms.filter(({ value }) => value !== 0)

export const diceOfSkill = (skill: Part<'skill' | 'style'>): number =>
  skill.kind === 'skill' && skill.broad ? skill.level >> 1 : skill.level

export const bestSkillFor = (build: Build, use: SkillUse): string | null =>
  partsOf(build, 'skill')
    .filter(({ uses }) => uses.includes(use))
    .sort((a, b) => diceOfSkill(b) - diceOfSkill(a) || b.level - a.level)[0]?.id ?? null

/** The two special styles add their level for each element that the roll is made of. */
export function trainingOf({ build }: Character, { skillId, styleId }: Manner, elements: number) {
  const skill = [...partsOf(build, 'skill'), ...partsOf(build, 'style')].find(
    ({ id }) => id === skillId,
  )
  const style = partsOf(build, 'style').find(({ id }) => id === styleId)
  const terms: Term<Source>[] = []
  if (skill) {
    const working = diceOfSkill(skill) === skill.level ? {} : { working: `${skill.level} ÷ 2` }
    terms.push({ source: 'skill', name: skill.name, value: diceOfSkill(skill), ...working })
  }
  if (style && !isElement(style.nature) && elements > 0) {
    terms.push({
      source: 'style',
      name: style.name,
      value: style.level * elements,
      working: `${style.level} × ${elements}`,
    })
  }
  return { terms, explodes: (skill?.level ?? 0) > 0 }
}

export function poolOf(terms: Term<Source>[]): Figure {
  const figure = atLeast(0, explain(terms))
  return figure.value > MAX_POOL ? adjustTo(figure, MAX_POOL, { source: 'limit' }) : figure
}

export interface Circumstances {
  sight?: Sight
  /** A condition never hinders the roll that ends it. */
  ignoring?: ConditionKind
  extra?: Term<Source>[]
}

export function penaltyOf(
  character: Character,
  { range, penalty, ...means }: Pick<Attempt, 'range' | 'penalty'> & Means,
  { sight = 'clear', ignoring }: Circumstances = {},
): Figure {
  const { state } = character
  const seen = sight === 'clear' && isImpaired(state, 'dimSight') ? 'partial' : sight
  const terms = nonZero(
    { source: 'wounds', value: woundPenalty(state) },
    ...modifierTerms(character, 'need', means),
    {
      source: 'sight',
      value: range ? sightPenalty(isBlind(character) ? 'none' : seen, range) : 0,
    },
    { source: 'modifier', value: penalty },
  )
  return explain(terms.filter(({ source }) => source !== ignoring))
}

export function handOf(
  character: Rated,
  attempt: Attempt,
  circumstances: Circumstances = {},
): Hand {
  const { terms, explodes } = trainingOf(character, attempt, isElement(attempt.basis) ? 1 : 0)
  const added = nonZero(
    ...(circumstances.extra ?? []),
    ...modifierTerms(character, 'dice', attempt),
    {
      source: 'modifier',
      value: attempt.dice,
    },
  )
  const isDeaf = attempt.basis === 'perception' && isImpaired(character.state, 'deaf')
  const unheard = nonZero({ source: 'wounds', value: Number(isDeaf) })
  return {
    dice: poolOf([termOf(character.stats, attempt.basis), ...terms, ...added]),
    explodes,
    penalty: explain([...penaltyOf(character, attempt, circumstances).terms, ...unheard]),
  }
}

/** A roll that the rules call for, with the best skill that serves it. */
export const routine = ({ build }: Character, basis: Basis, use: SkillUse): Attempt => ({
  ...PLAINLY,
  basis,
  skillId: bestSkillFor(build, use),
  range: null,
})

export const needOf = (base: number, { penalty }: Hand, raises = 0, retries = 0): Figure =>
  atLeast(
    1,
    explain([
      { source: 'base', value: base },
      ...penalty.terms,
      ...nonZero({ source: 'retries', value: retries }, { source: 'raises', value: raises }),
    ]),
  )

/** What the roll that ends a condition needs, with wounds and all; `null` if no roll does. */
export function needToEnd(
  character: Rated,
  { kind, rank }: Pick<Condition, 'kind' | 'rank'>,
): number | null {
  const way = WAYS_OUT[kind]
  if (!way) return null
  const hand = handOf(character, routine(character, way.basis, way.use), { ignoring: kind })
  return needOf(rank, hand).value
}
