import type { WareKind } from '@api/play/catalogue'
import type { Cause } from '@api/play/money'
import type { ShopKind } from '@api/play/town'
import { json, number, table, textColumn } from '../columns'

/** By the id of its hero. An empty purse has no row. */
export const purses = table('purses', {
  coins: number().notNull(),
})

/** An end with no id is the world outside. The names outlive the groups and heroes. */
export const ledger = table('ledger', {
  at: number().notNull(),
  fromId: textColumn(),
  fromName: textColumn(),
  toId: textColumn(),
  toName: textColumn(),
  amount: number().notNull(),
  cause: textColumn<Cause>().notNull(),
  note: textColumn().notNull(),
})

export const wares = table('wares', {
  name: textColumn().notNull(),
  /** What it is found by: its name in a plain form, and whether it is taught. */
  lookup: textColumn().notNull(),
  kind: textColumn<WareKind>().notNull(),
  price: number(),
  level: number(),
  circle: number(),
  figures: textColumn().notNull(),
  description: textColumn().notNull(),
  /** What a sheet knew of it that `figures` cannot say, in its game's own form. */
  model: json<object>(),
})

export const shops = table('shops', {
  placeId: textColumn().notNull(),
  kind: textColumn<ShopKind>().notNull(),
  name: textColumn().notNull(),
  percent: number().notNull(),
})

/** With no `remaining` it never runs out. `usual` is what restocking brings it back to. */
export const shopOffers = table('shop_offers', {
  shopId: textColumn().notNull(),
  wareId: textColumn().notNull(),
  remaining: number(),
  usual: number(),
  price: number(),
})

/** A row for each place where tools are at hand, by its id. */
export const toolPlaces = table('tool_places', {})
