import { refuse } from '@api/base/errors'
import type { Created } from '@api/base/fields'
import { record } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { refuseLack } from '@main/play/roster/lack'
import type { StoredItem } from '@main/store/documents'
import { removeWhere, type Writer } from '@main/store/rows'
import { abilities, effects, heroes, items } from '@main/store/schema'
import { BLANK_ITEM, harm, type ItemDetails, type ItemPlace } from '@rules/gekokujo/item'
import { isWorse, settled } from '@rules/gekokujo/item-condition'
import { splitOff } from './stacks'

export const storedItem = (fields: Partial<ItemDetails> & { name: string }): StoredItem => {
  const { abilities, ...stored } = { ...BLANK_ITEM, ...fields }
  return stored
}

/** An item's details for the rules that change them, none of which touches its abilities. */
export function detailsOf({ rows }: View, id: string): ItemDetails {
  const { details, quantity } = rows.get(items, id)
  return quantity > 0 ? { ...details, abilities: [] } : refuse('notFound', { id })
}

/** The one way that an item's details change, so that damage dispels however it comes. */
export function saveDetails({ rows }: Context, id: string, details: StoredItem): void {
  const was = rows.get(items, id).details.condition
  rows.update(items, id, { details: storedItem(settled(details, was)) })
}

/** Changes one item of a stack, which then lies apart from the rest. Returns its id. */
export function changeOne(context: Context, stackId: string, details: StoredItem): string {
  const id = splitOff(context, stackId, 1)
  saveDetails(context, id, details)
  return id
}

/** Where an item lies for a hero or, with none, for the party. */
export function keeping({ rows }: View, heroId: string | null, place: ItemPlace) {
  if (heroId === null) return { heroId, place: 'baggage' as const }
  return { heroId: rows.get(heroes, heroId).id, place }
}

export const holderName = ({ rows }: View, heroId: string | null): string | null =>
  heroId ? rows.get(heroes, heroId).name : null

type NewItem = Partial<StoredItem> & {
  name: string
  heroId: string | null
  place?: ItemPlace
  quantity?: number
}

export function addItem(context: Context, item: NewItem, id = context.newId('item')): Created {
  const { heroId, place = 'pack', quantity = 1, ...details } = item
  const stored = settled(storedItem(details), 'whole')
  context.rows.insert(items, { id, ...keeping(context, heroId, place), quantity, details: stored })
  return { id }
}

export function removeItem(rows: Writer, itemId: string): void {
  removeWhere(rows, abilities, { itemId })
  removeWhere(rows, effects, { bearerId: itemId })
  rows.remove(items, itemId)
}

/** A negative amount puts back. */
export function takeFromStack({ rows }: Context, id: string, amount: number): void {
  const { details, quantity: left } = rows.find(items, id) ?? refuseLack({ kind: 'gone' })
  if (amount > left) refuseLack({ name: details.name, amount, left })
  rows.update(items, id, { quantity: left - amount })
}

/** Changes a whole stack, and tells of any harm that this does to it. */
export function alterItem(context: Context, id: string, details: StoredItem, reason = ''): void {
  const { heroId, details: old } = context.rows.get(items, id)
  const { name: item, condition } = details
  saveDetails(context, id, details)
  if (isWorse(condition, old.condition))
    record(context, { kind: 'itemHarmed', item, condition, reason }, { heroId })
}

/** Harms a whole stack, as wear does. A blow harms one item, which `splitOff` sets apart. */
export function harmItem(context: Context, id: string, reason: string): void {
  alterItem(context, id, harm(detailsOf(context, id)), reason)
}

export function repairItem(context: Context, id: string): void {
  changeOne(context, id, { ...detailsOf(context, id), condition: 'whole' })
}
