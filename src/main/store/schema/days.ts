import type { Recurrence } from '@rules/calendar/recurrence'
import type { Weather, WeatherRow } from '@rules/crusade/weather'
import { flag, json, number, table, textColumn } from '../columns'

/** The usual climate has a row only once the GM has changed it. */
export const climates = table('climates', {
  name: textColumn(),
  rows: json<WeatherRow[]>().notNull(),
  mapIds: json<string[]>().notNull(),
  zoneIds: json<string[]>().notNull(),
  seed: textColumn().notNull(),
})

/** The days that have come, and those ahead that the GM chose. Its id is `<climate>/<day>`. */
export const weatherDays = table('weather_days', {
  climateId: textColumn().notNull(),
  at: number().notNull(),
  weather: json<Weather>().notNull(),
  chosen: flag().notNull(),
})

export const occasions = table('occasions', {
  name: textColumn(),
  recurrence: json<Recurrence>().notNull(),
  secret: flag().notNull(),
  stops: flag().notNull(),
  tableId: textColumn(),
})

/** What the players' side had at each dawn, for the charts. */
export const dawnCounts = table('dawn_counts', {
  at: number().notNull(),
  heads: number().notNull(),
  rations: number().notNull(),
  coins: number().notNull(),
})
