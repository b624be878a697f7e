import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import type { Terms } from '@rules/gekokujo/auto-battle'
import type { Hero } from '@rules/gekokujo/hero'
import type { Rules } from '@rules/gekokujo/house-rules'
import { sheetOf } from '@rules/gekokujo/sheet'
import { heroesWith } from '../sheet/heroes'

export function fighterOf(hero: Hero, rules: Rules): Terms['fighters'][string] {
  const { level, stats } = sheetOf(hero, rules)
  return { level: level.value, resistance: stats.physicalResistance.value }
}

/** Levels and house rules are fixed as the fight begins, so that later changes leave it alone. */
export function termsFor(view: View, groupId: string): Omit<Terms, 'rating'> {
  const rules = rulesOf(view)
  const { resourceWorth, failureResisted, battleFatigue } = rules
  const fighters = heroesWith(view, groupId).map(
    (hero) => [hero.id, fighterOf(hero, rules)] as const,
  )
  return {
    fighters: Object.fromEntries(fighters),
    rules: { resourceWorth, failureResisted, battleFatigue },
    tallied: true,
  }
}
