import type { ParsedInput } from '@api/base/endpoints'
import type { Created } from '@api/base/fields'
import { record } from '@main/base/chronicle/record'
import type { Context } from '@main/engine/context'
import { ownEffects } from '@main/play/effect/laying'
import { refuseLack } from '@main/play/roster/lack'
import { abilities, items } from '@main/store/schema'
import { inField } from '../refusals'
import { detailsOf, holderName, keeping, takeFromStack } from './items'
import { splitOff } from './stacks'
import { passOnUses } from './uses'

export function giveItem(context: Context, input: ParsedInput<'item.give'>): Created {
  const { rows } = context
  const { name } = detailsOf(context, input.id)
  const item = rows.get(items, input.id)
  const { heroId, quantity = item.quantity } = input
  const from = holderName(context, item.heroId)
  if (quantity > item.quantity)
    inField('quantity', () =>
      refuseLack({ whose: from, name, amount: quantity, left: item.quantity }),
    )
  if (heroId === item.heroId) return { id: item.id }
  context.about(name)
  const to = holderName(context, heroId)
  const heroIds = item.heroId ? [item.heroId] : []
  record(context, { kind: 'itemGiven', item: name, quantity, from, to }, { heroId, heroIds })

  const home = keeping(context, heroId, 'pack')
  const isPlain = (itemId: string) =>
    rows.count(abilities, { itemId }) === 0 && ownEffects(context, itemId).length === 0
  const twin = rows
    .list(items, { ...home, details: item.details })
    .find((other) => other.quantity > 0 && isPlain(other.id) && isPlain(item.id))
  if (twin) {
    takeFromStack(context, item.id, quantity)
    takeFromStack(context, twin.id, -quantity)
    return { id: twin.id }
  }
  const id = splitOff(context, item.id, quantity)
  rows.update(items, id, home)
  if (heroId) passOnUses(context, id, heroId)
  return { id }
}
