import { readOdds } from '@api/base/dice'
import type { TargetOdds } from '@api/gekokujo/combat'
import { sum } from '@rules/arithmetic'
import { joinDice } from '@rules/gekokujo/bonuses'
import { certainly, chancesOf, type Degree } from '@rules/gekokujo/check'
import { meanOver } from '@rules/gekokujo/damage'
import type { Aim } from './aim'

/** Every total of the dice with the extra ones, before the fixed bonuses. */
function outcomesOf(aim: Aim) {
  const extras = readOdds(joinDice(aim.extraDice.map(({ dice }) => `(${dice})`)) || '0').outcomes
  const chances = new Map<number, number>()
  for (const own of readOdds(aim.move.dice || '0').outcomes) {
    const { value } = aim.rolled(own.total)
    for (const { total, chance } of extras)
      chances.set(value + total, (chances.get(value + total) ?? 0) + own.chance * chance)
  }
  return [...chances].map(([total, chance]) => ({ total, chance }))
}

export function oddsOfStrike(aim: Aim): TargetOdds[] {
  const { move, item, ruling } = aim
  const outcomes = aim.hasAmount ? outcomesOf(aim) : []
  const isRolled = aim.isDamaging && !item && ruling.amount === null
  const scaledBy: TargetOdds['scaledBy'] = []
  if (isRolled && aim.isBlunted) scaledBy.push('damagedWeapon')
  if (isRolled && aim.actor.turn.stealth !== null) scaledBy.push('hidden')
  return aim.targets.map((target) => {
    const [hit, save] = [aim.hitOn(target), aim.saveOf(target)]
    const chances =
      hit && !ruling.degree
        ? chancesOf(hit.bonus.value, hit.difficulty.value)
        : certainly(ruling.degree ?? 'success')
    const saves = save ? chancesOf(save.bonus.value, save.difficulty.value).anySuccess : 0
    const mean = (degree: Degree, saved: boolean) =>
      !target || item || (saved && move.save?.kind === 'negates')
        ? 0
        : meanOver(outcomes, (value) => {
            const dice = { value, terms: [{ source: 'dice' as const, value }] }
            return aim.amountFor(target, dice, degree, saved).value
          })
    const expected = (['success', 'criticalSuccess'] as const).map(
      (degree) =>
        chances[degree] * ((1 - saves) * mean(degree, false) + saves * mean(degree, true)),
    )
    return {
      id: target?.id ?? null,
      name: target?.name ?? item?.name ?? '',
      hit: hit && { ...hit, chances },
      save: save && { ...save, chance: saves },
      expected: sum(expected),
      adds: {
        terms: aim.damageTerms,
        dice: aim.extraDice.map(({ name, dice }) => ({ name, dice })),
      },
      scaledBy,
    }
  })
}
