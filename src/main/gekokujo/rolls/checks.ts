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
import type { Hero } from '@rules/gekokujo/hero'
import type { Rules } from '@rules/gekokujo/house-rules'
import { sheetOf } from '@rules/gekokujo/sheet'
import type { LoadedHero } from '../sheet/heroes'

export function checkOf(hero: Hero, approach: Approach, rules: Rules): Check {
  const { skillIds, attribute, modifier: value, reason } = approach
  const skills = [...new Set(skillIds)].map(
    (id) => hero.build.skills.find((skill) => skill.id === id) ?? refuse('notFound', { id }),
  )
  const untrained = { attribute, value: sheetOf(hero, rules).stats[attribute].value }
  return { training: skills.length > 0 ? { skills } : untrained, modifier: { value, reason } }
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

export function makeCheck(context: Context, hero: LoadedHero, attempt: Attempt): CheckResult {
  const { key, approach, difficulty, purpose, subject = '', secret = false } = attempt
  const rules = rulesOf(context)
  const check = checkOf(hero, approach, rules)
  const reason = {
    purpose: 'check' as const,
    subject: [hero.name, subject].filter(Boolean).join(', '),
    bonus: bonusOf(check).value,
  }
  const face = approach.takeHalf ? null : context.dice.own(key, die(CHECK_DIE), reason).total
  const total =
    face === null ? (halfTotal(check, rules) ?? refuse('cannotTakeHalf')) : rolledTotal(check, face)
  const result = { face, total, difficulty, degree: degreeOf(total.value, difficulty) }

  context.assume(`${key} degree`, result.degree)
  const entry = { kind: 'check', hero: hero.name, purpose, subject, result } as const
  record(context, entry, { heroId: hero.id, secret })
  return result
}
