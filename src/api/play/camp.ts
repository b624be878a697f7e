import type { FatigueLevel } from '@rules/gekokujo/fatigue'
import type { Meal, Stores } from '@rules/gekokujo/meals'
import type { Reserve } from '@rules/gekokujo/resources'
import { REST_KINDS } from '@rules/gekokujo/rest'
import { z } from 'zod'
import { approach, difficulty } from '@api/gekokujo/rolls'
import type { Change } from '@api/base/entries'
import type { Advance } from './clock'
import { command, query } from '@api/base/contract'
import { id, name } from '@api/base/fields'
import { PARTY_ID } from './group'
import { craftOrder, lesson } from '@api/gekokujo/workshop'

const diet = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['ration', 'game', 'none']) }),
  /** A Survival check; a failure falls back to a ration. */
  z.strictObject({ kind: z.literal('forage'), approach, difficulty }),
  z.strictObject({ kind: z.literal('share'), foragerId: id }),
])
export type Diet = z.output<typeof diet>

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

const campPlan = z.strictObject({
  groupId,
  rest: z.enum(REST_KINDS).default('normal'),
  /** By hero; one who is not named eats a ration. */
  diets: z.record(id, diet).default({}),
  activities: z.record(id, activity).default({}),
  withholdRefresh: z.boolean().default(false),
})
export type CampPlan = z.output<typeof campPlan>

export interface CampOutlook {
  endsAt: number
  stores: Change<Stores>
  /** The heroes who are meant to eat from the stores and would find them empty. */
  short: number
  tooSoon: boolean
  heroes: {
    id: string
    name: string
    meal: Meal
    corrupted: boolean
    /** Where the meal hangs on a Survival check, its chance; the rest assumes a success. */
    forageChance: number | null
    hp: Change<number>
    fatigue: Change<FatigueLevel>
    reserves: (Reserve & { after: number })[]
  }[]
}

export const campApi = {
  'camp.outlook': query('Each hero before and after a rest', campPlan.shape).returns<CampOutlook>(),
  'camp.rest': command(
    'Makes camp and lets time pass; dice keys are `<hero>/forage`, `/hunt`, `/craft`, `/enchant`',
    campPlan.shape,
  ).returns<Advance>(),
  'camp.resume': command('Goes on with an interrupted rest', { groupId }).returns<Advance>(),
  'camp.break': command('Abandons a rest; nothing is eaten and nothing gained', { groupId }),
}
