import { refuse } from '@api/base/errors'
import type { Created } from '@api/base/fields'
import { record } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import type { StoredItem } from '@main/store/documents'
import { removeWhere, type Writer } from '@main/store/rows'
import { abilities, heroes, items } from '@main/store/schema'
import { BLANK_ITEM, harm, type ItemDetails, type ItemPlace } from '@rules/gekokujo/item'

export const storedItem = (fields: Partial<ItemDetails> & { name: string }): StoredItem => {
  const { abilities, ...stored } = { ...BLANK_ITEM, ...fields }
  return stored
}

/** An item's details for the rules that change them, none of which touches its abilities. */
export function detailsOf({ rows }: View, id: string): ItemDetails {
  const { details, quantity } = rows.get(items, id)
  return quantity > 0 ? { ...details, abilities: [] } : refuse('notFound', { id })
}

export function saveDetails({ rows }: Context, id: string, details: ItemDetails): void {
  rows.update(items, id, { details: storedItem(details) })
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
  const row = { id, ...keeping(context, heroId, place), quantity, details: storedItem(details) }
  context.rows.insert(items, row)
  return { id }
}

export function removeItem(rows: Writer, itemId: string): void {
  removeWhere(rows, abilities, { itemId })
  rows.remove(items, itemId)
}

/** A negative amount puts back. */
export function takeFromStack({ rows }: Context, id: string, amount: number): void {
  const quantity = (rows.find(items, id)?.quantity ?? 0) - amount
  if (quantity < 0) refuse('noneLeft')
  rows.update(items, id, { quantity })
}

export function harmItem(context: Context, id: string, reason: string): void {
  const harmed = harm(detailsOf(context, id))
  saveDetails(context, id, harmed)
  const { name: item, condition } = harmed
  const { heroId } = context.rows.get(items, id)
  record(context, { kind: 'itemHarmed', item, condition, reason }, { heroId })
}
