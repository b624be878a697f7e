import { refuse } from '@api/base/errors'
import type { Bid, Means } from '@api/gekokujo/auto-battle'
import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import type { Cost } from '@main/store/documents'
import { sum } from '@rules/arithmetic'
import { worthOfLevel, type BattleRules, type Payment } from '@rules/gekokujo/auto-battle'
import type { Hero } from '@rules/gekokujo/hero'
import type { Rules } from '@rules/gekokujo/house-rules'
import { isAtHand } from '@rules/gekokujo/item'
import { abilitiesOf, leftOf, poolOf, reservesOf } from '@rules/gekokujo/resources'
import { sheetOf } from '@rules/gekokujo/sheet'
import { heroesWith } from '../sheet/heroes'

/** Every limited thing of a hero's, even those with nothing left. */
export function meansOf(hero: Hero, rules: Rules, battle: BattleRules): (Means & { cost: Cost })[] {
  const reserves = reservesOf(hero, sheetOf(hero, rules), rules)
  const abilities = abilitiesOf(hero).flatMap((ability) => {
    const { id, kind, name, level } = ability
    const pool = poolOf(ability)
    if (!pool) return []
    const bid = { kind: 'ability', id } as const
    return { bid, kind, name, level, left: leftOf(reserves, pool), cost: { pool } }
  })
  const consumables = hero.items
    .filter((item) => item.type === 'consumable' && isAtHand(item))
    .map(({ id, name, level, quantity: left }) => {
      const bid = { kind: 'item', id } as const
      return { bid, kind: 'consumable' as const, name, level, left, cost: { itemId: id } }
    })
  const counters = hero.build.counters.map(({ id, name, level }) => {
    const [bid, pool] = [{ kind: 'counter', id }, `counter/${id}`] as const
    return { bid, kind: bid.kind, name, level, left: leftOf(reserves, pool), cost: { pool } }
  })
  return [...abilities, ...consumables, ...counters].map((means) => ({
    ...means,
    worth: means.level === null ? null : worthOfLevel(means.level, battle),
  }))
}

/** An exhausted hero can use no technique. */
export const usableMeansOf = (hero: Hero, rules: Rules, battle: BattleRules) =>
  meansOf(hero, rules, battle).filter(
    ({ kind, left }) =>
      left > 0 && (kind !== 'technique' || hero.state.fatigue.level !== 'exhausted'),
  )

/** Spells that share their slots pay from them once, by the best of them. */
export function sureMeansOf(view: View, groupId: string) {
  const rules = rulesOf(view)
  return heroesWith(view, groupId).map((hero) => {
    const sheet = sheetOf(hero, rules)
    const bySource = Map.groupBy(usableMeansOf(hero, rules, rules), ({ cost }) =>
      JSON.stringify(cost),
    )
    const worths = [...bySource.values()].map((same) =>
      Math.max(...same.map(({ worth, left }) => (worth ?? 0) * left)),
    )
    const mythic = leftOf(reservesOf(hero, sheet, rules), 'mythic')
    return { name: hero.name, worth: sheet.hp.value > 0 ? sum(worths) + mythic : 0 }
  })
}

export interface Priced {
  payment: Payment
  name: string
  cost: Cost | null
}

/** What a bid comes to, for any bid but a roll. */
export function priceBid(
  hero: Hero & { name: string },
  bid: Exclude<Bid, { kind: 'roll' }>,
  rules: Rules,
  battle: BattleRules,
): Priced {
  switch (bid.kind) {
    case 'hp':
    case 'pass':
      return { payment: bid, name: '', cost: null }
    case 'mythic':
      return { payment: bid, name: '', cost: { pool: 'mythic' } }
    case 'other':
      return { payment: { kind: 'other', worth: bid.worth }, name: bid.name, cost: null }
    default: {
      const means = meansOf(hero, rules, battle).find((each) => each.bid.id === bid.id)
      const unlimited = abilitiesOf(hero).find((ability) => ability.id === bid.id)
      if (!means)
        return unlimited
          ? refuse('unlimitedPaysNothing', { name: unlimited.name })
          : refuse('notOnSheet', { name: hero.name })
      const { kind, name, level, cost } = means
      if (level === null && bid.worth === undefined) refuse('needsWorth', { name })
      return { payment: { kind, level, worth: bid.worth ?? null }, name, cost }
    }
  }
}
