import { refuse } from '@api/base/errors'
import { isTaught } from '@api/play/catalogue'
import type { townApi } from '@api/play/town'
import { createRow, editRow, removeRow } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { removeWhere } from '@main/store/rows'
import { eventTables, places, shopOffers, shops, toolPlaces, wares } from '@main/store/schema'
import { takerOf } from '../catalogue/giving'
import { putWare, wareNamed } from '../catalogue/wares'
import { listTowns, viewMarket } from './market'
import { priceListOf } from './price-lists'
import { buy, learn, sell } from './trading'

function addOffer(
  context: Context,
  shopId: string,
  wareId: string,
  stock: number | null = null,
): string {
  const { rows } = context
  const ware = rows.get(wares, wareId)
  if (isTaught(ware) !== (rows.get(shops, shopId).kind === 'teacher'))
    refuse('wrongCounter', { name: ware.name })
  const [held] = rows.list(shopOffers, { shopId, wareId })
  if (held) return held.id
  const id = context.newId('ware-offer', wareId)
  rows.insert(shopOffers, { id, shopId, wareId, remaining: stock, usual: stock, price: null })
  return id
}

/** What the catalogue has already stays as the GM left it, and only gains a price that it lacks. */
function stockFrom(context: Context, shopId: string, tableId: string): void {
  const list = priceListOf(context, tableId)
  if (list.length === 0)
    refuse('noPricedRows', { name: context.rows.get(eventTables, tableId).name })
  for (const { ware, stock } of list) {
    const held = wareNamed(context, ware.name)
    if (held?.price === null) context.rows.update(wares, held.id, { price: ware.price })
    addOffer(context, shopId, held?.id ?? putWare(context, ware), stock)
  }
}

function subjectOffer(context: Context, id: string) {
  const offer = context.rows.get(shopOffers, id)
  context.about(context.rows.get(wares, offer.wareId).name)
  return offer
}

export const townHandlers: Handlers<typeof townApi> = {
  'town.list': listTowns,
  'town.get': (view, { id, ...customer }) => viewMarket(view, id, takerOf(view, customer)),
  'town.priceLists': (view) =>
    view.rows
      .list(eventTables)
      .map(({ id, name }) => ({ id, name, count: priceListOf(view, id).length }))
      .filter(({ count }) => count > 0),

  'town.setTools'(context, { id, has }) {
    const { rows } = context
    context.about(rows.get(places, id).name)
    if (has === (rows.find(toolPlaces, id) !== undefined)) return
    if (has) rows.insert(toolPlaces, { id })
    else rows.remove(toolPlaces, id)
  },

  'shop.create'(context, { tableId, ...fields }) {
    context.rows.get(places, fields.placeId)
    const made = createRow(context, shops, 'shop', { ...fields, percent: 100 })
    if (tableId) stockFrom(context, made.id, tableId)
    return made
  },
  'shop.edit': (context, edit) => editRow(context, shops, edit),
  'shop.remove'(context, { id }) {
    removeRow(context, shops, id)
    removeWhere(context.rows, shopOffers, { shopId: id })
  },

  'shop.addOffer'(context, { id, wareId }) {
    context.about(context.rows.get(wares, wareId).name)
    return { id: addOffer(context, id, wareId) }
  },
  'shop.editOffer'(context, { id, changes: { left, ...changes } }) {
    subjectOffer(context, id)
    const stock = left === undefined ? {} : { remaining: left, usual: left }
    context.rows.update(shopOffers, id, { ...changes, ...stock })
  },
  'shop.removeOffer'(context, { id }) {
    context.rows.remove(shopOffers, subjectOffer(context, id).id)
  },

  'town.buy': buy,
  'town.sell': sell,
  'town.learn': learn,
}
