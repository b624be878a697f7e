import { refuse } from '@api/base/errors'
import type { Approach, CheckOdds, CheckResult, CheckPurpose } from '@api/gekokujo/rolls'
import { record } from '@main/base/chronicle/record'
import type { Context } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { die } from '@rules/dice/expression'
import {
  bonusOf,
  certainly,
  chancesOf,
  CHECK_DIE,
  degreeOf,
  halfTotal,
  rolledTotal,
  type Check,
} from '@rules/gekokujo/check'
import { effectsOf, termsOf } from '@rules/gekokujo/effects'
import type { Hero } from '@rules/gekokujo/hero'
import type { Rules } from '@rules/gekokujo/house-rules'
import { sheetOf } from '@rules/gekokujo/sheet'
import type { LoadedHero } from '../sheet/heroes'

export function checkOf(hero: Hero, approach: Approach, rules: Rules): Check {
  const { skillIds, attribute, stat, modifier: value, reason } = approach
  const skills = [...new Set(skillIds)].map(
    (id) => hero.build.skills.find((skill) => skill.id === id) ?? refuse('notFound', { id }),
  )
  const { stats } = sheetOf(hero, rules)
  const trained = { skills, ...(stat && { derived: { stat, value: stats[stat].value } }) }
  const untrained = { attribute, value: stats[attribute].value }
  return {
    training: stat || skills.length > 0 ? trained : untrained,
    modifier: { value, reason },
    effects: termsOf(effectsOf(hero), ['rolls', 'checks'], skills),
  }
}

export function oddsOf(
  hero: Hero,
  approach: Approach,
  difficulty: number,
  rules: Rules,
): CheckOdds {
  const check = checkOf(hero, approach, rules)
  const bonus = bonusOf(check)
  const total = halfTotal(check, rules)
  const half = total ? { total, degree: degreeOf(total.value, difficulty) } : null
  const untrained = bonusOf(checkOf(hero, { ...approach, skillIds: [] }, rules)).value
  return {
    bonus,
    chances:
      approach.takeHalf && half ? certainly(half.degree) : chancesOf(bonus.value, difficulty),
    half,
    betterUntrained: untrained > bonus.value ? untrained : null,
  }
}

export interface Attempt {
  /** The name of its die. */
  key: string
  approach: Approach
  difficulty: number
  purpose: CheckPurpose
  subject?: string
  secret?: boolean
}

/** Writes no entry. */
export function rollCheck(
  context: Context,
  hero: LoadedHero,
  attempt: Omit<Attempt, 'purpose' | 'secret'> & { purpose?: CheckPurpose },
): CheckResult {
  const { key, approach, difficulty, purpose, subject = '' } = attempt
  const rules = rulesOf(context)
  const check = checkOf(hero, approach, rules)
  const reason = {
    purpose: purpose === 'forage' || purpose === 'hunt' ? purpose : ('check' as const),
    subject: [hero.name, subject].filter(Boolean).join(', '),
    bonus: bonusOf(check).value,
  }
  const face = approach.takeHalf ? null : context.dice.own(key, die(CHECK_DIE), reason).total
  const total =
    face === null ? (halfTotal(check, rules) ?? refuse('cannotTakeHalf')) : rolledTotal(check, face)
  const result = { face, total, difficulty, degree: degreeOf(total.value, difficulty) }

  context.assume(`${key} degree`, result.degree)
  return result
}

export function makeCheck(context: Context, hero: LoadedHero, attempt: Attempt): CheckResult {
  const { purpose, subject = '', secret = false } = attempt
  const result = rollCheck(context, hero, attempt)
  const entry = { kind: 'check', hero: hero.name, purpose, subject, result } as const
  record(context, entry, { heroId: hero.id, secret })
  return result
}
