import type { Context, View } from '@main/engine/context'
import { abilities, heroes } from '@main/store/schema'
import { spend } from '@rules/gekokujo/resources'

/** What is spent of an item's technique is kept by its holder or, in the baggage, its last one. */
const spendersOf = ({ rows }: View, abilityId: string) =>
  rows.list(heroes).flatMap(({ id, state }) => {
    const used = state.used[`uses/${abilityId}`]
    return used ? { heroId: id, used } : []
  })

function charge({ rows }: Context, heroId: string, abilityId: string, used: number): void {
  const { state } = rows.get(heroes, heroId)
  rows.update(heroes, heroId, { state: spend(state, `uses/${abilityId}`, used) })
}

export function copyUses(context: Context, abilityId: string, copyId: string): void {
  for (const { heroId, used } of spendersOf(context, abilityId))
    charge(context, heroId, copyId, used)
}

/** Handing a wand around does not recharge it, even by way of the baggage. */
export function passOnUses(context: Context, itemId: string, toId: string): void {
  for (const { id } of context.rows.list(abilities, { itemId })) {
    for (const { heroId, used } of spendersOf(context, id)) {
      charge(context, heroId, id, -used)
      charge(context, toId, id, used)
    }
  }
}
