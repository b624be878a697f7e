import type { Calendar } from '@rules/calendar/calendar'
import { HOUSE_RULES, type Rules } from '@rules/gekokujo/house-rules'
import type { HouseRule } from '@rules/house-rule'
import { z } from 'zod'
import { command, query } from './contract'
import { changesOf, name } from './fields'

export const SYSTEMS = ['gekokujo'] as const
export type System = (typeof SYSTEMS)[number]

export interface CampaignView {
  /** Stays with the campaign when its file is moved or copied. */
  id: string
  name: string
  system: System
  now: number
  calendar: Calendar
  rules: Rules
}

function schemaOf(rule: HouseRule): z.ZodType {
  if ('options' in rule) return z.enum(rule.options)
  return 'min' in rule ? z.int().min(rule.min).max(rule.max) : z.boolean()
}

const houseRules = Object.fromEntries(
  Object.entries(HOUSE_RULES).map(([key, rule]) => [key, schemaOf(rule)]),
) as { [Name in keyof Rules]: z.ZodType<Rules[Name], Rules[Name]> }

export const MAX_MONTHS = 60
export const MAX_MONTH_DAYS = 1000
export const MAX_YEAR = 1_000_000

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
}

export const campaignApi = {
  'campaign.get': query(
    'The name, game time, calendar and house rules',
    {},
  ).returns<CampaignView>(),
  'campaign.rename': command('Renames the campaign', { name }),
  'campaign.setRules': command('Changes house rules from now on', {
    changes: changesOf(houseRules),
  }),
  'campaign.setCalendar': command('Changes how game time is written, the past’s included', {
    changes: changesOf(calendarFields),
  }),
}
