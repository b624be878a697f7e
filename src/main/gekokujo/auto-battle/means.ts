import { refuse } from '@api/base/errors'
import type { Bid, Means } from '@api/gekokujo/auto-battle'
import type { Cost } from '@main/store/documents'
import { worthOfLevel, type BattleRules, type Payment } from '@rules/gekokujo/auto-battle'
import type { Hero } from '@rules/gekokujo/hero'
import type { Rules } from '@rules/gekokujo/house-rules'
import { isAtHand } from '@rules/gekokujo/item'
import { abilitiesOf, leftOf, poolOf, reservesOf } from '@rules/gekokujo/resources'
import { sheetOf } from '@rules/gekokujo/sheet'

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
