import { dateOf, type Calendar } from './calendar'
import { DAY, dayOf, HOUR } from './time'

export const DAWN = 6 * HOUR

/** The day whose dawn came last. The small hours belong to the day before. */
export const dawnDayOf = (time: number): number => dayOf(time - DAWN)

export const dawnOf = (day: number): number => day * DAY + DAWN

export const nextDawn = (after: number): number => dawnOf(dawnDayOf(after) + 1)

export const weekMinutes = ({ weekdays }: Calendar): number => weekdays.length * DAY

/** The next dawn of the calendar's first weekday. */
export function nextWeek(calendar: Calendar, after: number): number {
  const dawn = nextDawn(after)
  const { weekday } = dateOf(calendar, dawn)
  return weekday === 1 ? dawn : dawn + weekMinutes(calendar) - (weekday - 1) * DAY
}
