import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Created } from '@api/base/fields'
import { record } from '@main/base/chronicle/record'
import type { Context } from '@main/engine/context'
import { abilities, heroes, items } from '@main/store/schema'
import { spend } from '@rules/gekokujo/resources'
import { saveState } from '../sheet/heroes'
import { detailsOf, holderName, keeping, takeFromStack } from './items'

export function giveItem(context: Context, input: ParsedInput<'item.give'>): Created {
  const { rows } = context
  const { name } = detailsOf(context, input.id)
  const item = rows.get(items, input.id)
  const { heroId, quantity = item.quantity } = input
  if (quantity > item.quantity) refuse('noneLeft')
  if (heroId === item.heroId) return { id: item.id }
  context.about(name)
  const [from, to] = [holderName(context, item.heroId), holderName(context, heroId)]
  const heroIds = item.heroId ? [item.heroId] : []
  record(context, { kind: 'itemGiven', item: name, quantity, from, to }, { heroId, heroIds })

  const home = keeping(context, heroId, 'pack')
  const isPlain = (itemId: string) => rows.count(abilities, { itemId }) === 0
  const twin = rows
    .list(items, { ...home, details: item.details })
    .find((other) => other.quantity > 0 && isPlain(other.id) && isPlain(item.id))
  if (twin) {
    takeFromStack(context, item.id, quantity)
    takeFromStack(context, twin.id, -quantity)
    return { id: twin.id }
  }
  if (quantity === item.quantity) {
    rows.update(items, item.id, home)
    if (item.heroId && heroId) passOnUses(context, item.id, item.heroId, heroId)
    return { id: item.id }
  }

  const id = context.newId('item')
  takeFromStack(context, item.id, quantity)
  rows.insert(items, { ...item, ...home, id, quantity })
  for (const ability of rows.list(abilities, { itemId: item.id })) {
    rows.insert(abilities, { ...ability, id: context.newId('ability'), itemId: id })
  }
  return { id }
}

/** Handing a wand around does not recharge it. */
function passOnUses(context: Context, itemId: string, fromId: string, toId: string): void {
  const stateOf = (heroId: string) => context.rows.get(heroes, heroId).state
  for (const { id } of context.rows.list(abilities, { itemId })) {
    const used = stateOf(fromId).used[`uses/${id}`] ?? 0
    saveState(context, fromId, spend(stateOf(fromId), `uses/${id}`, -used))
    saveState(context, toId, spend(stateOf(toId), `uses/${id}`, used))
  }
}
