import { refuse } from '@api/base/errors'
import type { itemApi } from '@api/gekokujo/item'
import { record } from '@main/base/chronicle/record'
import { overwrite } from '@main/base/editing'
import type { Handlers } from '@main/engine/context'
import { items } from '@main/store/schema'
import { resistsHarm } from '@rules/gekokujo/item'
import { giveItem } from './giving'
import { addItem, detailsOf, harmItem, holderName, removeItem, takeFromStack } from './items'
import { itemsWhere } from './loading'

export const itemHandlers: Handlers<typeof itemApi> = {
  'item.baggage': ({ rows }) => itemsWhere(rows, { heroId: null }),

  'item.add'(context, item) {
    context.about(item.name)
    return addItem(context, item)
  },

  'item.edit'(context, { id, changes }) {
    const row = context.rows.get(items, id)
    const current = { ...row.details, place: row.place, quantity: row.quantity }
    const { place, quantity, ...details } = overwrite(context, current, changes)
    context.about(details.name)
    context.rows.update(items, id, { place: row.heroId ? place : 'baggage', quantity, details })
  },

  'item.remove'(context, { id }) {
    context.about(detailsOf(context, id).name)
    removeItem(context.rows, id)
  },

  'item.give': giveItem,

  'item.use'(context, { id }) {
    const { heroId, details } = context.rows.get(items, id)
    const { name, condition } = details
    if (condition === 'destroyed') refuse('itemDestroyed', { name })
    context.about(name)
    takeFromStack(context, id, 1)
    record(context, { kind: 'itemUsed', hero: holderName(context, heroId), item: name }, { heroId })
  },

  'item.harm'(context, { id, reason }) {
    const item = detailsOf(context, id)
    const { name, condition } = item
    if (condition === 'destroyed') refuse('itemDestroyed', { name })
    if (resistsHarm(item) && !reason) refuse('itemProtected', { name })
    context.about(name)
    context.assume('condition', condition)
    harmItem(context, id, reason)
  },
}
