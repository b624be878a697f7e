import { refuse } from '@api/base/errors'
import type { itemApi } from '@api/gekokujo/item'
import { PARTY_ID } from '@api/play/group'
import { readItemForm } from '@formats/gekokujo/typed-item'
import { record } from '@main/base/chronicle/record'
import { overwrite } from '@main/base/editing'
import type { Handlers } from '@main/engine/context'
import { changeStore } from '@main/play/group/groups'
import { heroes, items } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import { resistsHarm } from '@rules/gekokujo/item'
import { forHero, inField } from '../refusals'
import { giveItem } from './giving'
import {
  addItem,
  alterItem,
  detailsOf,
  harmItem,
  holderName,
  removeItem,
  takeFromStack,
} from './items'
import { itemsWhere } from './loading'
import { splitOff } from './stacks'

export const itemHandlers: Handlers<typeof itemApi> = {
  'item.baggage': ({ rows }) => itemsWhere(rows, { heroId: null }),

  'item.add'(context, { name, place, quantity, ...given }) {
    // The name may be the whole item in the rule text's form. A field that is given prevails.
    const { abilities, ...read } = readItemForm(name) ?? { name, abilities: [] }
    const item = {
      ...read,
      ...given,
      ...(place !== 'pack' && { place }),
      ...(quantity !== 1 && { quantity }),
    }
    context.about(item.name)
    return addItem(context, item)
  },

  'item.edit'(context, { id, changes }) {
    const row = context.rows.get(items, id)
    const current = { ...row.details, place: row.place, quantity: row.quantity }
    const { place, quantity, ...details } = overwrite(context, current, changes)
    context.about(details.name)
    context.rows.update(items, id, { place: row.heroId ? place : 'baggage', quantity })
    alterItem(context, id, details)
  },

  'item.remove'(context, { id }) {
    context.about(detailsOf(context, id).name)
    removeItem(context.rows, id)
  },

  'item.give': giveItem,

  'item.use'(context, { id, quantity = 1 }) {
    const { heroId, details } = context.rows.get(items, id)
    const [{ name, condition }, hero] = [details, holderName(context, heroId)]
    forHero(hero, () => {
      if (condition === 'destroyed') refuse('itemDestroyed', { name })
      inField('quantity', () => takeFromStack(context, id, quantity))
    })
    context.about(name)
    record(
      context,
      { kind: 'itemUsed', hero, item: name, ...(quantity > 1 && { quantity }) },
      { heroId },
    )
  },

  'item.poolRations'(context, { ids }) {
    const { rows } = context
    const stacks = [...new Set(ids)].map((id) => rows.get(items, id))
    const groupOf = ({ heroId }: (typeof stacks)[number]) =>
      heroId ? rows.get(heroes, heroId).groupId : PARTY_ID
    for (const [groupId, own] of Map.groupBy(stacks, groupOf)) {
      const by = sum(own.map(({ quantity }) => quantity))
      changeStore(context, groupId, { store: 'rations', by, reason: '' })
    }
    for (const { id } of stacks) removeItem(rows, id)
  },

  'item.harm'(context, { id, reason }) {
    const item = detailsOf(context, id)
    const { name, condition } = item
    forHero(holderName(context, context.rows.get(items, id).heroId), () => {
      if (condition === 'destroyed') refuse('itemDestroyed', { name })
      if (resistsHarm(item) && !reason) refuse('itemProtected', { name })
    })
    context.about(name)
    context.assume('condition', condition)
    harmItem(context, splitOff(context, id, 1), reason)
  },
}
