import { z } from 'zod'
import { command, query } from '@api/base/contract'
import type { Entry, EventRoll, Spot } from '@api/base/entries'
import { hex, id, type Named } from '@api/base/fields'
import type { Weather } from '@rules/crusade/weather'
import type { Hex } from '@rules/hex/grid'
import type { FatigueLevel } from '@rules/travel/fatigue'
import type { Advance } from './clock'
import { PARTY_ID } from './group'
import { PACES, PREFERENCES, task, type Order, type Pace } from './order'
import type { Risk } from './skirmish'

/** With neither a task nor a goal, the group goes on with the order that it has. */
export const plan = z.strictObject({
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
  /** As the hex is entered, where it changes the hours or the chance of an event. */
  weather: Weather | null
  eventChance: number
  tires: { who: Named; level: FatigueLevel; time: number }[]
  /** The encounter that is prepared here, and takes the place of the event die. */
  prepared: string | null
  /** The places in the hex, the hidden ones too. */
  places: { id: string; name: string; hidden: boolean }[]
}

export interface ForecastCamp {
  hex: Hex
  at: Spot
  begins: number
  ends: number
  eventChance: number
}

export interface Unwell {
  name: string
  trouble: 'asleep' | 'bleeding' | 'hurt' | 'dying' | 'working'
  /** The minutes that the group waits for them before it goes on. */
  waits: number
  /** What one who is `working` would carry on with on the way, and the minutes left of it. */
  work?: { name: string; minutes: number }
}

export interface Forecast {
  pace: Pace
  /** The map that the legs lie on, which for a crossing is not the group's. */
  mapId: string
  /** Where the group is sent: of a scout's or a patrol's way there and back, the far end. */
  goal: Spot | null
  /** When it reaches that far end, if the legs go on from there. */
  turns: number | null
  legs: ForecastLeg[]
  camps: ForecastCamp[]
  arrives: number
  /** For every camp that the pace calls for; a rest at the end takes `appetite` more. */
  rations: { needed: number; held: number; appetite: number }
  /** Of the rations that are needed, those that holdings on the way will give. */
  drawn: number
  /** Where the food will first fall short. The clock stops there, but for a squad under daily life. */
  hungry: { at: Spot; time: number } | null
  /** The heads that hunger will take on the way. */
  starves: number
  /** Where it will stop because an effect is felling a hero. */
  failing: { entry: Entry; time: number }[]
  /** What a supply run will hand over, or why it will not. */
  supply: Entry | null
  /** Of a squad. */
  risk: Risk | null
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
  /** Heroes who walk beside riders, and so set the pace. */
  onFoot: string[]
  unwell: Unwell[]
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
    /** A group that stands on its battlefield already works until the salvage is done. */
    toWork: z.boolean().optional(),
  }).returns<Advance>(),
}

export type TravelError =
  | 'typedTime'
  | 'otherMap'
  | 'noBase'
  | 'followsItself'
  | 'unreachable'
  | 'tooFar'
  | 'alreadyThere'
  | 'noRoute'
  | 'cannotWalk'

export interface TravelEntries {
  ordered: { group: Named; order: Order | null; to: Spot | null; target: Named | null }
  entered: {
    group: Named
    at: Spot
    terrain: Named | null
    minutes: number
    roll: EventRoll | null
    /** Where it changed the hours or the chance of an event. */
    weather?: Weather
  }
  arrived: { group: Named; at: Spot }
  /** `stuck` is the hero who is too loaded to walk, where the way itself is open. */
  blocked: { group: Named; at: Spot; stuck?: string }
  lostTrail: { group: Named }
  scouted: { group: Named; at: Spot; places: string[]; forces: Named[] }
  salvaged: { group: Named; at: Spot; minutes: number }
  met: { group: Named; other: Named; at: Spot }
  tired: { who: Named; level: FatigueLevel }
}
