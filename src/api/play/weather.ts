import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { changesOf, id, LIMITS, name, optional, type Created } from '@api/base/fields'
import { SEASONS } from '@rules/calendar/seasons'
import { DAY } from '@rules/calendar/time'
import { SKIES, type WeatherRow } from '@rules/crusade/weather'
import { EVENT_DIE } from '@rules/travel/events'

/** Every campaign has this one, for all the land that no other claims. */
export const USUAL_CLIMATE = 'usual'

export const WEATHER_LIMITS = { rows: 40, weight: 1000, leastSlows: 0.25, mostSlows: 10 } as const

/** Counted from the campaign's first day, which is 0. */
export const gameDay = z
  .int()
  .min(0)
  .max(LIMITS.moment / DAY)

const weather = z.strictObject({
  sky: z.enum(SKIES),
  name: name.nullable().default(null),
  slows: z.number().min(WEATHER_LIMITS.leastSlows).max(WEATHER_LIMITS.mostSlows).default(1),
  events: z.int().min(-EVENT_DIE).max(EVENT_DIE).default(0),
})

const weights = z.record(z.enum(SEASONS), z.int().min(0).max(WEATHER_LIMITS.weight))

/** A table of weather by season. A zone's comes before its map's. */
export interface Climate {
  id: string
  name: string | null
  rows: WeatherRow[]
  mapIds: string[]
  zoneIds: string[]
}

const climateFields = {
  name,
  rows: z.array(weather.extend({ weights })).max(WEATHER_LIMITS.rows),
  mapIds: z.array(id).max(1000),
  zoneIds: z.array(id).max(1000),
}

const climateId = id.default(USUAL_CLIMATE)

export const weatherApi = {
  'climate.list': query('Every table of weather, the usual one first', {}).returns<Climate[]>(),
  'climate.create': command('Makes a table of weather, as a copy of the usual one', {
    ...optional(climateFields),
    name,
  }).returns<Created>(),
  'climate.edit': command('Changes a table of weather from tomorrow on, or the land that has it', {
    id,
    changes: changesOf(climateFields),
  }),
  'climate.remove': command('Deletes a table of weather; the usual one is put back as it came', {
    id,
  }),
  'weather.set': command(
    'Chooses the weather of today or a day ahead; `null` leaves it to chance',
    {
      climateId,
      day: gameDay,
      weather: weather.nullable(),
    },
  ),
  'weather.reroll': command('Rolls anew the days ahead that were not chosen', {
    climateId,
    /** The same seed gives the same weather. */
    seed: name.optional(),
  }),
}

export type WeatherError = 'dayGone'
