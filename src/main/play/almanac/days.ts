import type { AlmanacDay } from '@api/play/almanac'
import { PARTY_ID } from '@api/play/group'
import { siteOf } from '@main/base/chronicle/record'
import type { View } from '@main/engine/context'
import { campaignOf } from '@main/engine/current-campaign'
import { groups, weatherDays } from '@main/store/schema'
import { moonsOf, phaseOf } from '@rules/calendar/moons'
import { dawnOf } from '@rules/calendar/rhythm'
import { seasonOf } from '@rules/calendar/seasons'
import { climateAt, type ClimateRow } from '../weather/climates'
import { dayIdOf, todayOf, weatherOn } from '../weather/sky'
import { occasionsOn, titleOf } from './occasions'

export const partyClimate = (view: View): ClimateRow =>
  climateAt(view, siteOf(view.rows.get(groups, PARTY_ID)))

export function almanacDay(view: View, climate: ClimateRow, day: number): AlmanacDay {
  const { calendar, rules } = campaignOf(view)
  const settled = view.rows.find(weatherDays, dayIdOf(climate.id, day))
  // A day that has gone had only the weather that was written down.
  const weather = day < todayOf(view) ? settled?.weather : weatherOn(view, climate, day)
  return {
    day,
    season: seasonOf(calendar, dawnOf(day)),
    moons: moonsOf(calendar).map((moon) => ({ name: moon.name, phase: phaseOf(moon, day) })),
    occasions: occasionsOn(view, day)
      .filter(({ recurrence }) => recurrence.every !== 'dawn')
      .map((each) => ({ id: each.id, title: titleOf(view, each), secret: each.secret })),
    weather: (rules.weather && weather) || null,
    isChosen: settled?.chosen ?? false,
  }
}
