import { modulo, range } from '../arithmetic'
import { dateOf, type Calendar } from './calendar'
import { moonsOf, phaseOf } from './moons'
import { DAY } from './time'

/** Days count from the campaign's first, which is 0; moons by their place in the calendar. */
export type Recurrence =
  | { every: 'dawn' }
  | { every: 'week'; weekday: number }
  | { every: 'month'; day: number }
  | { every: 'year'; month: number; day: number }
  | { every: 'span'; days: number; from: number }
  | { every: 'moon'; moon: number; phase: 'full' | 'new' }

/** How far ahead a next time is sought. */
const HORIZON = 1500

export function fallsOn(calendar: Calendar, when: Recurrence, day: number): boolean {
  const date = () => dateOf(calendar, day * DAY)
  // The 31st of a shorter month is its last day.
  const isDay = (wanted: number) =>
    date().day === wanted || (date().day < wanted && dateOf(calendar, (day + 1) * DAY).day === 1)
  switch (when.every) {
    case 'dawn':
      return true
    case 'week':
      return date().weekday === Math.min(when.weekday, calendar.weekdays.length)
    case 'month':
      return isDay(when.day)
    case 'year':
      return date().month === when.month && isDay(when.day)
    case 'span':
      return day >= when.from && modulo(day - when.from, when.days) === 0
    case 'moon': {
      const moon = moonsOf(calendar)[when.moon]
      return moon !== undefined && phaseOf(moon, day) === when.phase
    }
  }
}

/** The first such day from `day` on; `null` where its month or its moon is gone. */
export function nextDayOf(calendar: Calendar, when: Recurrence, day: number): number | null {
  const start = when.every === 'span' ? Math.max(day, when.from) : day
  const ahead = range(HORIZON).find((days) => fallsOn(calendar, when, start + days))
  return ahead === undefined ? null : start + ahead
}
