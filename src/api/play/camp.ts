import { z } from 'zod'
import { command } from '@api/base/contract'
import type { EventRoll, Change } from '@api/base/entries'
import { id, name, type Named } from '@api/base/fields'
import { approach, difficulty } from '@api/gekokujo/rolls'
import { craftOrder, lesson } from '@api/gekokujo/workshop'
import type { FatigueLevel } from '@rules/travel/fatigue'
import { REST_KINDS, type RestKind, type Meal, type Stores } from '@rules/travel/rest'
import type { Advance } from './clock'
import { PARTY_ID } from './group'

const diet = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['ration', 'game', 'none']) }),
  /** A Survival check; a failure falls back to a ration. */
  z.strictObject({ kind: z.literal('forage'), approach, difficulty }),
  z.strictObject({ kind: z.literal('share'), foragerId: id }),
])
export type Diet = z.output<typeof diet>

/** What a hunt brings, unless the GM says otherwise. */
export const USUAL_PORTIONS = 4

const activity = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('repair'), itemId: id }),
  z.strictObject({ kind: z.literal('craft'), order: craftOrder }),
  z.strictObject({ kind: z.literal('learn'), lesson }),
  z.strictObject({
    kind: z.literal('hunt'),
    approach,
    difficulty,
    portions: z.int().min(1).max(1000),
  }),
  z.strictObject({ kind: z.literal('other'), text: name }),
])
export type Activity = z.output<typeof activity>

const groupId = id.default(PARTY_ID)

export const campPlan = z.strictObject({
  groupId,
  rest: z.enum(REST_KINDS).default('normal'),
  /** By hero; one who is not named eats a ration. */
  diets: z.record(id, diet).default({}),
  activities: z.record(id, activity).default({}),
  withholdRefresh: z.boolean().default(false),
})
export type CampPlan = z.output<typeof campPlan>

export const campApi = {
  'camp.rest': command(
    'Makes camp and lets time pass; dice keys are `<hero>/forage`, `/hunt`, `/craft`, `/enchant`',
    campPlan.shape,
  ).returns<Advance>(),
  'camp.resume': command('Goes on with an interrupted rest', { groupId }).returns<Advance>(),
  'camp.break': command('Abandons a rest; nothing is eaten and nothing gained', { groupId }),
}

export type CampError = 'notResting' | 'notEnoughFood' | 'longRestOnly' | 'noForager'

export interface RestedHero {
  name: string
  meal: Meal
  corrupted: boolean
  hp: Change<number>
  fatigue: Change<FatigueLevel>
}

/** The part of what was eaten that came out of a holding's stores. */
export interface Drawn {
  holding: Named
  rations: number
}

export interface CampEntries {
  starving: { group: Named }
  campMade: { group: Named; rest: RestKind }
  campWatch: { group: Named; roll: EventRoll }
  campBroken: { group: Named }
  rested: {
    group: Named
    rest: RestKind
    eaten: Stores
    withheld: boolean
    heroes: RestedHero[]
    drawn?: Drawn
  }
  squadRested: { group: Named; rest: RestKind; fed: boolean; rations: number; drawn?: Drawn }
  /** It grows for as long as nothing happens: a rest ended each day, the last at the entry's time. */
  quietDays: {
    group: Named
    since: number
    days: number
    fed: boolean
    rations: number
    drawn?: Drawn
  }
  /** There is food for so many more days. */
  foodLow: { group: Named; days: number }
  famished: { group: Named; days: number }
}
