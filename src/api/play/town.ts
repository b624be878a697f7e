import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { amount, changesOf, id, level, name, type Created } from '@api/base/fields'
import { PAYERS, type Funds, type Price } from '@rules/crusade/prices'
import { quantity, type WareView } from './catalogue'
import { PARTY_ID } from './group'

const SHOP_KINDS = ['shop', 'teacher'] as const
export type ShopKind = (typeof SHOP_KINDS)[number]

export const MAX_PERCENT = 10_000

export const payer = z.enum(PAYERS)

export interface Teachable {
  isKnown: boolean
  /** The skills or styles that could take it, the likeliest first, each with its highest level. */
  parents: {
    id: string
    name: string
    limit: number | null
    /** What speaks against the lesson, though it does not bar it. */
    doubts?: ('unrelated' | 'noCasts' | 'mindFull')[]
  }[]
}

export interface Offer {
  id: string
  ware: WareView
  /** `null` never runs out. */
  left: number | null
  ownPrice: number | null
  /** Of a lesson, at its lowest level. `null` while nothing gives it one. */
  price: Price | null
  /** Of a lesson: the fee at each of its levels. */
  fees: number[]
  isWearable: boolean
  lesson: Teachable | null
}

export interface Shop {
  id: string
  name: string
  kind: ShopKind
  /** Of the catalogue's prices. */
  percent: number
  offers: Offer[]
}

export interface Belonging {
  id: string
  name: string
  quantity: number
  isWorn: boolean
  /** What the town gives for one; `null` if the catalogue has no price for it. */
  price: Price | null
}

/** A town as one customer finds it. */
export interface Market {
  name: string
  hasTools: boolean
  shops: Shop[]
  isHere: boolean
  funds: Funds
  belongings: Belonging[]
}

export interface Town {
  id: string
  name: string
  shops: string[]
  hasTools: boolean
  /** The groups that stand in it. */
  groupIds: string[]
}

/** A hero or, with `null`, a party as a whole, whose things go to the baggage. */
const customer = { heroId: id.nullable(), groupId: id.default(PARTY_ID) }

const deal = {
  ...customer,
  /** For one, in place of the usual. */
  price: amount.optional(),
  payer: payer.default('both'),
  /** Lets it pass though the customer is not there now. */
  anyhow: z.boolean().default(false),
}

const offerFields = { left: amount.nullable(), price: amount.nullable() }

export const townApi = {
  'town.list': query('The places that have shops, teachers or tools', {}).returns<Town[]>(),
  'town.get': query('A place’s shops and teachers, for one customer', {
    id,
    ...customer,
  }).returns<Market>(),
  'town.priceLists': query('The tables that can stock a shop', {}).returns<
    { id: string; name: string; count: number }[]
  >(),
  'town.setTools': command('Marks a place as one where tools are at hand', {
    id,
    has: z.boolean(),
  }),

  'shop.create': command(
    'Opens a shop or brings in a teacher; a table’s priced rows are its stock',
    {
      placeId: id,
      kind: z.enum(SHOP_KINDS).default('shop'),
      name,
      tableId: id.optional(),
    },
  ).returns<Created>(),
  'shop.edit': command('Changes a shop or a teacher', {
    id,
    changes: changesOf({ name, percent: z.int().min(0).max(MAX_PERCENT) }),
  }),
  'shop.remove': command('Closes a shop, or sends a teacher away', { id }),
  'shop.addOffer': command('Has a shop sell a ware, or a teacher teach it', {
    id,
    wareId: id,
  }).returns<Created>(),
  'shop.editOffer': command('Sets how many a shop keeps of a thing, or its own price', {
    id,
    changes: changesOf(offerFields),
  }),
  'shop.removeOffer': command('Takes a thing off sale', { id }),

  'town.buy': command('Buys what a shop offers', {
    offerId: id,
    ...deal,
    quantity: quantity.default(1),
    /** Puts one on, and takes off what is in its way. */
    wear: z.boolean().default(false),
  }),
  'town.sell': command(
    'Sells a thing; the coins go to its holder, unless `payer` is the treasury',
    {
      placeId: id,
      thingId: id,
      ...deal,
      quantity: quantity.default(1),
    },
  ),
  'town.learn': command('Pays a teacher and begins the lesson', {
    offerId: id,
    ...deal,
    heroId: id,
    parentId: id.optional(),
    level: level.min(1).optional(),
  }),
}

export type TownError =
  | 'notInTown'
  | 'outOfStock'
  | 'noPrice'
  | 'noShop'
  | 'wrongCounter'
  | 'noPricedRows'
  | 'notThatMany'
  | 'levelNotTaught'

export interface TownEntries {
  traded: {
    deal: 'bought' | 'worn' | 'sold' | 'lesson'
    /** `null` is the party. */
    hero: string | null
    ware: string
    quantity: number
    total: number
    /** The treasury's share of it. */
    treasury: number
  }
  thingHanded: { from: string; to: string; thing: string; quantity: number }
}
