import { z } from 'zod'
import { command, query } from '@api/base/contract'
import {
  amount,
  changesOf,
  id,
  language,
  level,
  name,
  optional,
  text,
  type Created,
} from '@api/base/fields'

/** Rations go to a group's stores, and not to a sheet. */
export const WARE_KINDS = ['item', 'rations', 'spell', 'technique'] as const
export type WareKind = (typeof WARE_KINDS)[number]

export const MAX_CIRCLE = 10
export const MAX_QUANTITY = 1_000_000
export const quantity = z.int().min(1).max(MAX_QUANTITY)

export const isTaught = ({ kind }: { kind: WareKind }): boolean =>
  kind === 'spell' || kind === 'technique'

const wareFields = {
  name,
  kind: z.enum(WARE_KINDS),
  /** Of a spell or a technique, the fee for teaching it. */
  price: amount.nullable(),
  level: level.min(1).nullable(),
  circle: z.int().min(0).max(MAX_CIRCLE).nullable(),
  /** How it works, as its game writes that on a sheet after the name. */
  figures: text,
  description: text,
}

export const newWare = z.strictObject({ ...optional(wareFields), name })
export type NewWare = z.output<typeof newWare>

export type WareFields = Required<NewWare>

export interface Levels {
  from: number
  to: number
}

export interface WareView extends WareFields {
  id: string
  /** Those at which it can be taught, in a game whose spells have levels. */
  levels: Levels | null
}

export const catalogueApi = {
  'ware.list': query('The catalogue of items, spells and techniques', {}).returns<WareView[]>(),
  'ware.read': query('What a ware’s figures will come to on a sheet', {
    id,
    language,
  }).returns<string>(),
  'ware.named': query('The catalogue’s entry for a thing on a sheet', {
    name,
    taught: z.boolean().default(false),
  }).returns<WareView | null>(),
  'ware.create': command('Adds to the catalogue', newWare.shape).returns<Created>(),
  'ware.edit': command('Changes a ware', { id, changes: changesOf(wareFields) }),
  'ware.remove': command('Deletes a ware, from the shops too; sheets keep theirs', { id }),
  'ware.copy': command(
    'Puts a thing from a sheet in the catalogue; by default, all that it lacks',
    {
      /** `null` is the party's baggage. Without it, every hero's sheet and the baggage are taken. */
      heroId: id.nullable().optional(),
      thingId: z.string().min(1).max(400).optional(),
      price: amount.nullable().optional(),
      language,
    },
  ).returns<{ ids: string[] }>(),
  'ware.give': command('Puts a ware on a sheet, free and at once', {
    id,
    heroId: id.nullable(),
    quantity: quantity.default(1),
    /** The skill or style that a spell or a technique goes under; by default, the likeliest. */
    parentId: id.optional(),
  }),
}

export type CatalogueError = 'wareExists' | 'needsHero' | 'cannotLearn' | 'alreadyKnown'
