import { sum } from '../arithmetic'
import { dateOf, GOLARION, type Calendar, type DayOfYear } from './calendar'

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const
export type Season = (typeof SEASONS)[number]

const USUAL_MONTH: Record<Season, number> = { spring: 3, summer: 6, autumn: 9, winter: 12 }

const daysBefore = ({ months }: Calendar, month: number) =>
  sum(months.slice(0, month - 1).map(({ days }) => days))

const yearOf = (calendar: Calendar) => daysBefore(calendar, calendar.months.length + 1)

/** A year of another shape is cut in the same proportions as Golarion's. */
function usualStart(calendar: Calendar, season: Season): DayOfYear {
  if (calendar.months.length === GOLARION.months.length)
    return { month: USUAL_MONTH[season], day: 1 }
  const share = daysBefore(GOLARION, USUAL_MONTH[season]) / yearOf(GOLARION)
  const passed = Math.floor(share * yearOf(calendar))
  const month = calendar.months.findLastIndex((_, i) => daysBefore(calendar, i + 1) <= passed) + 1
  return { month, day: passed - daysBefore(calendar, month) + 1 }
}

/** A start in a month that the calendar no longer has gives way to the usual one. */
export function startOf(calendar: Calendar, season: Season): DayOfYear {
  const own = calendar.seasons?.[season]
  return own && own.month <= calendar.months.length ? own : usualStart(calendar, season)
}

/** The season that began last. */
export function seasonOf(calendar: Calendar, time: number): Season {
  const order = (a: DayOfYear, b: DayOfYear) => a.month - b.month || a.day - b.day
  const today = dateOf(calendar, time)
  const inTurn = SEASONS.toSorted((a, b) => order(startOf(calendar, a), startOf(calendar, b)))
  const begun = inTurn.filter((season) => order(startOf(calendar, season), today) <= 0)
  return [...inTurn, ...begun].at(-1) ?? 'winter'
}
