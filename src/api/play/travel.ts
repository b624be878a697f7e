import type { FatigueLevel } from '@rules/gekokujo/fatigue'
import type { Hex } from '@rules/hex/grid'
import { z } from 'zod'
import type { Spot } from '@api/base/entries'
import type { Advance } from './clock'
import { command, query } from '@api/base/contract'
import { hex, id, minutes, type Named } from '@api/base/fields'
import { PARTY_ID } from './group'

export const PREFERENCES = ['fastest', 'safest'] as const
export type Preference = (typeof PREFERENCES)[number]

/** A party that goes `camping` stops for the night before anyone would tire. */
export const PACES = ['forced', 'camping'] as const
export type Pace = (typeof PACES)[number]

const task = z.discriminatedUnion('kind', [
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
])
export type Task = z.output<typeof task>

export interface Order {
  task: Task
  prefer: Preference
  pace: Pace
}

/** With neither a task nor a goal, the group goes on with the order that it has. */
const plan = z.strictObject({
  groupId: id.default(PARTY_ID),
  task: task.optional(),
  to: hex.optional(),
  via: z.array(hex).max(50).default([]),
  prefer: z.enum(PREFERENCES).default('fastest'),
  /** By default a party's march is forced, and other groups camp. */
  pace: z.enum(PACES).optional(),
})
export type Plan = z.output<typeof plan>

export interface ForecastLeg {
  hex: Hex
  at: Spot
  terrain: Named | null
  arrives: number
  minutes: number
  eventChance: number
  tires: { who: Named; level: FatigueLevel }[]
  /** The encounter that is prepared here, and takes the place of the event die. */
  prepared: string | null
}

export interface ForecastCamp {
  hex: Hex
  at: Spot
  begins: number
  ends: number
  eventChance: number
}

export interface Forecast {
  pace: Pace
  legs: ForecastLeg[]
  camps: ForecastCamp[]
  arrives: number
  /** For every camp that the pace calls for; a rest at the end takes `appetite` more. */
  rations: { needed: number; held: number; appetite: number }
  /** The chance of at least one event, and their expected number. */
  eventChance: number
  expectedEvents: number
  /** The highest rating that a fight on the way could have; `null` if no zone gives one. */
  maxRating: number | null
  /** Hexes that will roll for an event but lie in no zone, and zones whose table is empty. */
  unpainted: number
  emptyZones: string[]
  /** Heroes who would ride on exhausted, and those who would leave work unfinished. */
  exhausted: string[]
  busy: string[]
}

export const travelApi = {
  'travel.forecast': query(
    'How an order will go if no event comes up',
    plan.shape,
  ).returns<Forecast>(),
  'travel.order': command('Gives a group a standing order; it acts as time passes', plan.shape),
  'travel.halt': command('Has a group hold where it is', { groupId: plan.shape.groupId }),
  'travel.march': command('Gives the order, and lets time pass until the group arrives', {
    ...plan.shape,
    oneHex: z.boolean().default(false),
  }).returns<Advance>(),
}
