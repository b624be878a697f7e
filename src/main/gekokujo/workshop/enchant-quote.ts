import type { ParsedInput } from '@api/base/endpoints'
import type { EnchantQuote } from '@api/gekokujo/workshop'
import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { range, sum } from '@rules/arithmetic'
import { CHECK_DIE, DEGREES, type Chances } from '@rules/gekokujo/check'
import { craftDifficulty } from '@rules/gekokujo/craft'
import { levelAfterEnchanting } from '@rules/gekokujo/enchant'
import { BLANK_ITEM, type ItemDetails } from '@rules/gekokujo/item'
import { detailsOf } from '../item/items'
import { inField } from '../refusals'
import { oddsOf } from '../rolls/checks'
import type { LoadedHero } from '../sheet/heroes'
import { recipeOf } from './crafting'
import { enchantmentTerms } from './enchanting'

type Question = ParsedInput<'workshop.quoteEnchantment'>

/** The levels that a forging can give, all equally likely. */
function forgedLevels(view: View, hero: LoadedHero, forging: NonNullable<Question['forging']>) {
  const { approach } = forging
  const least = craftDifficulty(recipeOf(view, forging), rulesOf(view)).value
  const { bonus, half } = oddsOf(hero, approach, least, rulesOf(view))
  const rolled = range(CHECK_DIE).map((index) => index + 1 + bonus.value)
  const totals = approach.takeHalf && half ? [half.total.value] : rolled
  const levels = totals.filter((total) => total >= least)
  return levels.length > 0 ? levels : [least]
}

const averaged = (all: Chances[]) =>
  Object.fromEntries(
    [...DEGREES, 'anySuccess' as const].map((key) => [
      key,
      sum(all.map((chances) => chances[key])) / all.length,
    ]),
  ) as Chances

/** An item being forged has no level yet, so the quote covers every level that it may get. */
export function quoteEnchantment(view: View, hero: LoadedHero, question: Question): EnchantQuote {
  const [{ itemId, spellId, approach, forging }, rules] = [question, rulesOf(view)]
  function quoteFor(item: ItemDetails) {
    const { spell, difficulty } = enchantmentTerms(hero, item, spellId, rules)
    const odds = oddsOf(hero, approach, difficulty.value, rules)
    return { difficulty, odds, levelAfter: levelAfterEnchanting(item.level ?? 0, spell.level) }
  }
  if (itemId) {
    const quote = quoteFor(inField('item', () => detailsOf(view, itemId)))
    return { ...quote, hardest: quote.difficulty }
  }

  const levels = forging ? forgedLevels(view, hero, forging) : [0]
  const at = (level: number) => quoteFor({ ...BLANK_ITEM, name: '', level })
  const [easiest, hardest] = [at(Math.min(...levels)), at(Math.max(...levels))]
  const chances = averaged(levels.map((level) => at(level).odds.chances))
  const half = easiest.odds.half?.degree === hardest.odds.half?.degree ? easiest.odds.half : null
  return { ...easiest, odds: { ...easiest.odds, chances, half }, hardest: hardest.difficulty }
}
