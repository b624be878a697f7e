import type { Site } from '@api/base/fields'
import type { Context, View } from '@main/engine/context'
import { campaignOf, nowOf, rulesOf } from '@main/engine/current-campaign'
import { weatherDays } from '@main/store/schema'
import type { Survey } from '@main/world/map/survey'
import { dawnDayOf, dawnOf } from '@rules/calendar/rhythm'
import { seasonOf } from '@rules/calendar/seasons'
import { rollWeather, shiftedEventFrom, type Weather } from '@rules/crusade/weather'
import type { Hex } from '@rules/hex/grid'
import { inPlay } from '../clock/concern'
import { eachDawn } from '../clock/rhythm'
import { allClimates, climateAt, type ClimateRow } from './climates'

export const dayIdOf = (climateId: string, day: number) => `${climateId}/${day}`

export const todayOf = (view: View): number => dawnDayOf(nowOf(view))

export function weatherOn(view: View, climate: ClimateRow, day: number): Weather | undefined {
  const settled = view.rows.find(weatherDays, dayIdOf(climate.id, day))
  if (settled) return settled.weather
  const season = seasonOf(campaignOf(view).calendar, dawnOf(day))
  return rollWeather(climate.rows, season, climate.seed, day)
}

/** None while the house rule is off. */
export const weatherAt = (view: View, site: Site | null, time: number): Weather | undefined =>
  rulesOf(view).weather ? weatherOn(view, climateAt(view, site), dawnDayOf(time)) : undefined

/** Writes today's weather down, so that no change of a table or a season alters it. */
export function settleToday(context: Context, climate: ClimateRow): void {
  const today = todayOf(context)
  const id = dayIdOf(climate.id, today)
  const weather = weatherOn(context, climate, today)
  if (!weather || !rulesOf(context).weather || context.rows.find(weatherDays, id)) return
  const day = { id, climateId: climate.id, at: dawnOf(today), weather, chosen: false }
  context.rows.insert(weatherDays, day)
}

export const DAWN_WEATHER = inPlay(
  eachDawn(
    (context) => {
      for (const climate of allClimates(context)) settleToday(context, climate)
      return []
    },
    (view) => rulesOf(view).weather,
  ),
)

/** The event die's threshold in a hex, as the weather of the minute that has just passed leaves it. */
export function eventFromIn(view: View, survey: Survey, hex: Hex, time: number): number | null {
  const eventFrom = survey.eventFromAt(hex)
  const site = { mapId: survey.map.id, hex }
  return eventFrom && shiftedEventFrom(eventFrom, weatherAt(view, site, time - 1))
}
