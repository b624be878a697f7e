import type { FatigueLevel } from '@rules/gekokujo/fatigue'
import type { Hex } from '@rules/hex/grid'
import { z } from 'zod'
import type { Spot } from './chronicle-entries'
import type { Advance } from './clock'
import { command, query } from './contract'
import { hex, id, type Named } from './fields'
import { PARTY_ID } from './group'

export interface ForecastLeg {
  hex: Hex
  at: Spot
  terrain: Named | null
  arrives: number
  minutes: number
  eventChance: number
  tires: { who: Named; level: FatigueLevel }[]
  /** The group camps here before it goes on. */
  camps: boolean
}

export interface Forecast {
  legs: ForecastLeg[]
  arrives: number
  /** The chance of at least one event, and their expected number. */
  eventChance: number
  expectedEvents: number
  /** The highest rating that a fight on the way could have; `null` if no zone gives one. */
  maxRating: number | null
  /** Hexes that will roll for an event but lie in no zone. */
  unpainted: number
  /** Heroes who would ride on exhausted, and those who would leave work unfinished. */
  exhausted: string[]
  busy: string[]
}

const groupId = id.default(PARTY_ID)

export const travelApi = {
  'travel.forecast': query('The march to a hex, or along the kept route, if no event comes up', {
    groupId,
    to: hex.optional(),
  }).returns<Forecast>(),
  'travel.order': command('Sends a group to a hex; it moves as time passes', { groupId, to: hex }),
  'travel.halt': command('Drops the route of a group', { groupId }),
  'travel.march': command('Sends a group to a hex, or on along its route, and lets time pass', {
    groupId,
    to: hex.optional(),
    oneHex: z.boolean().default(false),
  }).returns<Advance>(),
}
