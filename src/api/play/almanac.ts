import { z } from 'zod'
import { MAX_MONTH_DAYS, MAX_MONTHS, MAX_MOONS } from '@api/base/campaign'
import { command, query } from '@api/base/contract'
import { changesOf, id, name, optional, type Created } from '@api/base/fields'
import type { Phase } from '@rules/calendar/moons'
import type { Recurrence } from '@rules/calendar/recurrence'
import type { Season } from '@rules/calendar/seasons'
import type { Weather } from '@rules/crusade/weather'
import type { Roll } from '@rules/dice/roll'
import { gameDay } from './weather'

export const MAX_SPAN_DAYS = 1000

const month = z.int().min(1).max(MAX_MONTHS)
const day = z.int().min(1).max(MAX_MONTH_DAYS)

const recurrence = z.discriminatedUnion('every', [
  z.strictObject({ every: z.literal('dawn') }),
  z.strictObject({ every: z.literal('week'), weekday: month.default(1) }),
  z.strictObject({ every: z.literal('month'), day }),
  z.strictObject({ every: z.literal('year'), month, day }),
  z.strictObject({
    every: z.literal('span'),
    days: z.int().min(1).max(MAX_SPAN_DAYS),
    from: gameDay,
  }),
  z.strictObject({
    every: z.literal('moon'),
    moon: z
      .int()
      .min(0)
      .max(MAX_MOONS - 1)
      .default(0),
    phase: z.enum(['full', 'new']),
  }),
])

/** A feast, a fair or anything else that comes round, at dawn. */
export interface Occasion {
  id: string
  /** `null` where it is only its table's turn to be rolled, and goes by that one's name. */
  name: string | null
  recurrence: Recurrence
  secret: boolean
  /** Whether the clock stops for it. */
  stops: boolean
  tableId: string | null
}

export interface OccasionView extends Occasion {
  title: string
  nextAt: number | null
}

/** From one dawn to the next. */
export interface AlmanacDay {
  day: number
  season: Season
  moons: { name: string | null; phase: Phase }[]
  /** But for those of every dawn. */
  occasions: { id: string; title: string; secret: boolean }[]
  weather: Weather | null
  /** The GM chose that weather. */
  isChosen: boolean
}

const occasionFields = {
  name,
  recurrence,
  secret: z.boolean(),
  stops: z.boolean(),
  tableId: id.nullable(),
}

export const almanacApi = {
  'almanac.days': query('The season, moons, feasts and weather of some days', {
    /** By default today. */
    from: gameDay.optional(),
    count: z.int().min(1).max(366).default(1),
    /** By default that of the party's hex. */
    climateId: id.optional(),
  }).returns<{ climateId: string; days: AlmanacDay[] }>(),
  'occasion.list': query('Every feast and recurring event', {}).returns<OccasionView[]>(),
  'occasion.create': command('Adds a feast or a recurring event, or has a table rolled by itself', {
    ...optional(occasionFields),
    recurrence,
  }).returns<Created>(),
  'occasion.edit': command('Changes a feast or a recurring event', {
    id,
    changes: changesOf(occasionFields),
  }),
  'occasion.remove': command('Deletes a feast or a recurring event', { id }),
}

export type AlmanacError = 'namelessOccasion'

export interface AlmanacEntries {
  /** `text` is what its table gave. */
  occasion: { name: string; text: string; rolls: Roll[] }
}
