import { z } from 'zod'
import type { Calendar } from '@rules/calendar/calendar'
import { SEASONS } from '@rules/calendar/seasons'
import type { HouseRule } from '@rules/house-rule'
import { merged } from '@rules/merged'
import { HOUSE_RULES_OF, type CampaignRules, type HouseRuleName, type System } from '@rules/systems'
import { command, query } from './contract'
import { changesOf, name } from './fields'

export interface CampaignView {
  /** Stays with the campaign when its file is moved or copied. */
  id: string
  name: string
  system: System
  now: number
  /** The session that is running. */
  sessionId: string | null
  calendar: Calendar
  rules: CampaignRules
}

function schemaOf(rule: HouseRule): z.ZodType {
  if ('options' in rule) return z.enum(rule.options)
  return 'min' in rule ? z.int().min(rule.min).max(rule.max) : z.boolean()
}

const houseRules = Object.fromEntries(
  Object.entries(merged(Object.values(HOUSE_RULES_OF))).map(([key, rule]) => [key, schemaOf(rule)]),
) as { [Name in keyof CampaignRules]: z.ZodType<CampaignRules[Name], CampaignRules[Name]> }

export const MAX_MONTHS = 60
export const MAX_MONTH_DAYS = 1000
export const MAX_YEAR = 1_000_000
export const MAX_MOONS = 6
export const MOON_PERIOD = { min: 2, max: 1000 } as const

const month = z.int().min(1).max(MAX_MONTHS)
const days = z.int().min(1).max(MAX_MONTH_DAYS)
const date = z.strictObject({ year: z.int().min(-MAX_YEAR).max(MAX_YEAR), month, day: days })

const calendarFields = {
  countsDays: z.boolean(),
  months: z
    .array(z.strictObject({ name: name.nullable(), days }))
    .min(1)
    .max(MAX_MONTHS),
  weekdays: z.array(name.nullable()).min(1).max(MAX_MONTHS),
  leapMonth: month,
  leapEvery: z.int().min(0).max(1000),
  weekStart: date,
  epoch: date,
  seasons: z.partialRecord(z.enum(SEASONS), z.strictObject({ month, day: days })),
  moons: z
    .array(
      z.strictObject({
        name: name.nullable(),
        period: z.number().min(MOON_PERIOD.min).max(MOON_PERIOD.max),
        fullOn: z.int(),
      }),
    )
    .max(MAX_MOONS),
}

export const campaignApi = {
  'campaign.get': query(
    'The name, game time, calendar and house rules',
    {},
  ).returns<CampaignView>(),
  'campaign.newRules': query(
    'The house rules that act unasked and are newer than the campaign, until each is set',
    {},
  ).returns<HouseRuleName[]>(),
  'campaign.rename': command('Renames the campaign', { name }),
  'campaign.setRules': command('Changes house rules from now on', {
    changes: changesOf(houseRules),
  }),
  'campaign.setCalendar': command('Changes how game time is written, the past’s included', {
    changes: changesOf(calendarFields),
  }),
}

export type CampaignError = 'noSuchDate' | 'otherGame'
