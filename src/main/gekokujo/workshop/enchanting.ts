import { refuse } from '@api/base/errors'
import type { CheckResult } from '@api/gekokujo/rolls'
import type { Enchanting } from '@api/gekokujo/workshop'
import type { Context } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { isSuccess } from '@rules/gekokujo/check'
import { enchant, enchantDifficulty } from '@rules/gekokujo/enchant'
import type { Hero } from '@rules/gekokujo/hero'
import type { Rules } from '@rules/gekokujo/house-rules'
import { liveEnchantments, type ItemDetails } from '@rules/gekokujo/item'
import { abilitiesOf } from '@rules/gekokujo/resources'
import { inField, refuseIn } from '../refusals'
import { makeCheck } from '../rolls/checks'
import { drawOn, type LoadedHero } from '../sheet/heroes'

export function enchantmentTerms(hero: Hero, item: ItemDetails, spellId: string, rules: Rules) {
  if (item.condition === 'destroyed') refuse('itemDestroyed', { name: item.name })
  const spell =
    abilitiesOf(hero).find(({ id, kind }) => id === spellId && kind === 'spell') ??
    refuseIn(null, 'spell', 'spellUnknown')
  const count = liveEnchantments(item).length
  return { spell, difficulty: enchantDifficulty(item.level ?? 0, count, spell.level, rules) }
}

/** Makes the check, and returns the item as a success leaves it; a failure changes nothing. */
export function tryEnchanting(
  context: Context,
  hero: LoadedHero,
  item: ItemDetails,
  { spellId, approach, effect, bonuses, spendCast }: Enchanting,
  key: string,
): { result: CheckResult; enchanted?: ItemDetails } {
  const { spell, difficulty } = enchantmentTerms(hero, item, spellId, rulesOf(context))
  if (spendCast) inField('spell', () => drawOn(context, hero.id, `casts/${spell.level}`, 1))
  const attempt = { key, approach, difficulty: difficulty.value, subject: spell.name }
  const result = inField('skill', () =>
    makeCheck(context, hero, { ...attempt, purpose: 'enchant' }),
  )
  if (!isSuccess(result.degree)) return { result }
  const enchantment = { spell: spell.name, level: spell.level, effect, bonuses, dispelled: false }
  return { result, enchanted: enchant(item, enchantment) }
}
