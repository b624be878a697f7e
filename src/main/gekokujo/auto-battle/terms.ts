import type { Bid } from '@api/gekokujo/auto-battle'
import type { Figure } from '@api/gekokujo/rolls'
import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import type { Encounter } from '@main/play/encounter/opening'
import { heroes, offers } from '@main/store/schema'
import { explain } from '@rules/explained'
import type { Terms } from '@rules/gekokujo/auto-battle'
import { effectsOf, termsOf } from '@rules/gekokujo/effects'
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

/**
 * Who is in an open fight: all who are with its group now, and those who paid before they left it.
 * A retired hero is not.
 */
export function fightersIn(view: View, { id, terms, groupId }: Encounter): Terms['fighters'] {
  if (!terms) return {}
  const present = termsFor(view, groupId).fighters
  const payerIds = view.rows
    .list(offers, { encounterId: id })
    .flatMap(({ heroId, bid, payment }) => (payment ? payersOf(heroId, bid) : []))
  const hasPaid = (heroId: string) =>
    payerIds.includes(heroId) && view.rows.get(heroes, heroId).status !== 'retired'
  const all = Object.entries({ ...terms.fighters, ...present, ...terms.fighters })
  return Object.fromEntries(all.filter(([heroId]) => heroId in present || hasPaid(heroId)))
}

export const payersOf = (heroId: string, bid: Bid): string[] => [
  heroId,
  ...(bid.kind === 'hp' ? bid.helpers.map((helper) => helper.heroId) : []),
]

/** The level is the one that the fight began with; effects count as they are at the roll. */
export const effectsOnRoll = (hero: Hero) => termsOf(effectsOf(hero), ['rolls', 'checks'])

export const rollBonus = (hero: Hero, level: number): Figure =>
  explain([{ source: 'level', value: level }, ...effectsOnRoll(hero)])
