import type { Game } from '@main/engine/context'
import type { StoredItem } from '@main/store/documents'
import type { Row } from '@main/store/rows'
import { heroes, items } from '@main/store/schema'
import type { State } from '@rules/gekokujo/hero'
import type { Condition, Enchantment, ItemPlace } from '@rules/gekokujo/item'
import { under, type Stakes } from '@rules/stakes'
import { rankOf, shiftFatigue, type Fatigue } from '@rules/travel/fatigue'

function heroStakes({ damage, fatigue, used }: State): Stakes {
  const pools = Object.entries(used).map(([pool, count]) => [`used/${pool}`, count ?? 0] as const)
  const losses = { damage, fatigue: rankOf(fatigue.level), ...Object.fromEntries(pools) }
  return { losses, stocks: {}, marks: { fatigue } }
}

function stateWith(state: State, { losses, marks }: Stakes): State {
  const clock = marks.fatigue as Fatigue
  const levels = (losses.fatigue ?? 0) - rankOf(clock.level)
  return {
    ...state,
    damage: losses.damage ?? 0,
    fatigue: levels === 0 ? clock : shiftFatigue(clock, levels),
    used: Object.fromEntries(under('used', losses).filter(([, count]) => count > 0)),
  }
}

const keyOf = ({ spell }: Enchantment, index: number) => `dispelled/${index} ${spell}`

function itemStakes({ quantity, place, details }: Row<typeof items>): Stakes {
  const { condition, enchantments } = details
  const magic = enchantments.map((each, index) => [keyOf(each, index), each.dispelled] as const)
  return {
    losses: {},
    stocks: { quantity },
    marks: { place, condition, ...Object.fromEntries(magic) },
  }
}

const detailsWith = (details: StoredItem, { marks }: Stakes): StoredItem => ({
  ...details,
  condition: (marks.condition as Condition | undefined) ?? details.condition,
  enchantments: details.enchantments.map((each, index) => ({
    ...each,
    dispelled: Boolean(marks[keyOf(each, index)] ?? each.dispelled),
  })),
})

export const stakes: Game['stakes'] = {
  of({ rows }, id) {
    const hero = rows.find(heroes, id)
    if (hero) return heroStakes(hero.state)
    const item = rows.find(items, id)
    return item && itemStakes(item)
  },
  put({ rows }, id, given) {
    const hero = rows.find(heroes, id)
    if (hero) return rows.update(heroes, id, { state: stateWith(hero.state, given) })
    const item = rows.get(items, id)
    rows.update(items, id, {
      quantity: given.stocks.quantity ?? 0,
      place: (given.marks.place as ItemPlace | undefined) ?? item.place,
      details: detailsWith(item.details, given),
    })
  },
}
