import { z } from 'zod'
import { command, query } from '@api/base/contract'
import {
  changesOf,
  id,
  level,
  name,
  optional,
  shortText,
  text,
  type Created,
} from '@api/base/fields'
import {
  CONDITIONS,
  ITEM_PLACES,
  ITEM_TYPES,
  QUALITIES,
  type Condition,
  type Item,
} from '@rules/gekokujo/item'
import { massInUnits } from './sheet'
import { bonuses } from './skill'

export const bond = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('dedicated'), deity: name }),
  z.strictObject({ kind: z.literal('personal'), ownerId: id }),
])

const itemLevel = z.int().min(0).max(99_999)

/** What the GM types of an item, whether it is found or forged. */
export const itemBasics = {
  name,
  type: z.enum(ITEM_TYPES),
  characteristic: shortText,
  dice: z.array(z.int().min(1).max(1000)).max(100),
  bonuses,
  properties: z.array(name).max(100),
  durability: z.int().min(0).max(99_999),
  mass: z.union([z.enum(['none', 'light']), massInUnits]),
  penalty: shortText,
  description: text,
}

const enchantment = z.strictObject({
  spell: name,
  level: level.min(1),
  effect: text,
  bonuses,
  dispelled: z.boolean(),
})

export const itemFields = {
  ...itemBasics,
  level: itemLevel.nullable(),
  quality: z.enum(QUALITIES).nullable(),
  condition: z.enum(CONDITIONS),
  points: itemLevel,
  enchantments: z.array(enchantment).max(100),
  artifact: z.strictObject({ powers: text, bond: bond.nullable() }).nullable(),
}

export const quantity = z.int().min(1).max(1_000_000)
export const itemPlace = z.enum(ITEM_PLACES)

export const itemApi = {
  'item.baggage': query('The party’s items that belong to no hero', {}).returns<Item[]>(),
  'item.add': command('Gives an item to a hero or, with no hero, to the party’s baggage', {
    heroId: id.nullable().default(null),
    ...optional(itemFields),
    name,
    place: itemPlace.default('pack'),
    quantity: quantity.default(1),
  }).returns<Created>(),
  'item.edit': command('Changes an item', {
    id,
    changes: changesOf({ ...itemFields, place: itemPlace, quantity }),
  }),
  'item.remove': command('Deletes an item', { id }),
  'item.give': command('Hands an item, or a part of a stack, to a hero or to the party’s baggage', {
    id,
    heroId: id.nullable(),
    quantity: quantity.optional(),
  }).returns<Created>(),
  'item.use': command('Uses up one of a stack, or as many as `quantity`', {
    id,
    quantity: quantity.optional(),
  }),
  'item.poolRations': command('Turns stacks into as many rations in their holders’ stores', {
    ids: z.array(id).min(1).max(1000),
  }),
  'item.harm': command('Damages one item of a stack, or destroys a damaged one', {
    id,
    reason: shortText.default(''),
  }),
}

export type ItemError = 'itemDestroyed' | 'itemProtected' | 'notDamaged' | 'notOnSheet'

export interface ItemEntries {
  itemGiven: { item: string; quantity: number; from: string | null; to: string | null }
  itemUsed: { hero: string | null; item: string; quantity?: number }
  itemHarmed: { item: string; condition: Condition; reason: string }
}
