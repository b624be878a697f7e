import { modulo, range, sum } from '../arithmetic'
import { DAY, dayOf } from './time'

/** Months and days count from 1. */
export interface CalendarDate {
  year: number
  month: number
  day: number
}

export type DayOfYear = Omit<CalendarDate, 'year'>

export interface Moon {
  name: string | null
  /** In days. */
  period: number
  /** Any day on which it is full, counted from the campaign's first, which is 0. */
  fullOn: number
}

export interface Calendar {
  /** Shows "Day 12" in place of a date. */
  countsDays: boolean
  /** A month or a weekday with no name has that of Golarion's, in the reader's language. */
  months: { name: string | null; days: number }[]
  weekdays: (string | null)[]
  /** The month that gains a day in each year divisible by `leapEvery`; 0 years for none. */
  leapMonth: number
  leapEvery: number
  /** Any date that falls on the first day of a week. */
  weekStart: CalendarDate
  /** The campaign's first day. */
  epoch: CalendarDate
  /** When each begins, where the GM has said so. */
  seasons?: Partial<Record<'spring' | 'summer' | 'autumn' | 'winter', DayOfYear>>
  /** Without it there is the one usual moon. */
  moons?: Moon[]
}

export const GOLARION: Calendar = {
  countsDays: false,
  months: [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31].map((days) => ({ name: null, days })),
  weekdays: range(7).map(() => null),
  leapMonth: 2,
  leapEvery: 4,
  weekStart: { year: 4723, month: 8, day: 21 },
  epoch: { year: 4713, month: 8, day: 16 },
}

function monthsOf({ months, leapMonth, leapEvery }: Calendar, year: number): number[] {
  const isLeap = leapEvery > 0 && modulo(year, leapEvery) === 0
  return months.map(({ days }, index) => (isLeap && index + 1 === leapMonth ? days + 1 : days))
}

const commonYear = ({ months }: Calendar) => sum(months.map(({ days }) => days))
const leapShare = ({ leapEvery }: Calendar, years: number) =>
  leapEvery > 0 ? years / leapEvery : 0

const daysBeforeYear = (calendar: Calendar, year: number): number =>
  year * commonYear(calendar) + Math.ceil(leapShare(calendar, year))

export const hasDate = (calendar: Calendar, { year, month, day }: CalendarDate): boolean =>
  day >= 1 && day <= (monthsOf(calendar, year)[month - 1] ?? 0)

/** Days since the start of year 0. */
function dayNumber(calendar: Calendar, { year, month, day }: CalendarDate): number {
  const earlierMonths = monthsOf(calendar, year).slice(0, month - 1)
  return daysBeforeYear(calendar, year) + sum(earlierMonths) + day - 1
}

/** The date of a game time, with its weekday counted from 1. */
export function dateOf(calendar: Calendar, time: number): CalendarDate & { weekday: number } {
  const number = dayNumber(calendar, calendar.epoch) + dayOf(time)
  const meanYear = commonYear(calendar) + leapShare(calendar, 1)
  let year = Math.floor(number / meanYear) + 1
  while (daysBeforeYear(calendar, year) > number) year--

  let [month, day] = [1, number - daysBeforeYear(calendar, year) + 1]
  for (const length of monthsOf(calendar, year)) {
    if (day <= length) break
    day -= length
    month++
  }
  const weekday =
    modulo(number - dayNumber(calendar, calendar.weekStart), calendar.weekdays.length) + 1
  return { year, month, day, weekday }
}

/** The game time of the midnight that starts a date. */
export const timeOf = (calendar: Calendar, date: CalendarDate): number =>
  (dayNumber(calendar, date) - dayNumber(calendar, calendar.epoch)) * DAY
