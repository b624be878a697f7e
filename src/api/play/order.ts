import { z } from 'zod'
import { amount, id, minutes, rating } from '@api/base/fields'
import type { Hex } from '@rules/hex/grid'

export const PREFERENCES = ['fastest', 'safest'] as const

export type Preference = (typeof PREFERENCES)[number]

/** A party that goes `camping` stops for the night before anyone would tire. */
export const PACES = ['forced', 'camping'] as const

export type Pace = (typeof PACES)[number]

export const task = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('march') }),
  /** Sees farther on the way, and reports what lies around the goal. */
  z.strictObject({ kind: z.literal('scout'), returns: z.boolean().default(false) }),
  z.strictObject({ kind: z.literal('salvage'), minutes: minutes.min(1) }),
  /** There and back to where it began, over and over. */
  z.strictObject({ kind: z.literal('patrol') }),
  z.strictObject({ kind: z.literal('follow'), targetId: id }),
  z.strictObject({ kind: z.literal('return') }),
  /** Straight to the goal in a typed time and with no roll, on this map or to another. */
  z.strictObject({ kind: z.literal('passage'), minutes, mapId: id.optional() }),
  /** Loads rations in a holding, takes them to a group wherever it goes, and comes back. */
  z.strictObject({
    kind: z.literal('supply'),
    holdingId: id,
    targetId: id,
    /** By default, all that it can carry. */
    load: amount.min(1).nullable().default(null),
    /** It then sets out again whenever the group has less than a load. */
    repeats: z.boolean().default(false),
  }),
])

export type Task = z.output<typeof task>

/** No order can wait behind one of these. */
export const isEndless = (task: Task): boolean =>
  task.kind === 'patrol' || task.kind === 'follow' || (task.kind === 'supply' && task.repeats)

/** The group that an order is after. */
export const targetIdOf = (task?: Task): string | undefined =>
  task?.kind === 'follow' || task?.kind === 'supply' ? task.targetId : undefined

export const MAX_QUEUE = 20

export interface Order {
  task: Task
  prefer: Preference
  pace: Pace
}

/** An order that waits its turn. Its way is found when that comes. */
export interface QueuedOrder extends Order {
  /** The map that its hexes lie on. */
  mapId: string
  to: Hex | null
  via: Hex[]
}

/** What a squad does about a fight. */
export const fightOrder = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('ask') }),
  /** It asks about a rating above `upTo`, which by default is its own strength with its walls. */
  z.strictObject({ kind: z.literal('alone'), upTo: rating.nullable().default(null) }),
  z.strictObject({ kind: z.literal('avoid') }),
])

export type FightOrder = z.output<typeof fightOrder>
