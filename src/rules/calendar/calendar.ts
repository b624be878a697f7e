import { modulo, sum } from '../arithmetic'
import { dayOf } from './time'

/** Months and days count from 1. */
export interface CalendarDate {
  year: number
  month: number
  day: number
}

export interface Calendar {
  monthLengths: number[]
  /** The month that gains a day in each year divisible by `leapEvery`. */
  leapMonth: number
  leapEvery: number
  weekLength: number
  /** Any date that falls on the first day of a week. */
  weekStart: CalendarDate
  /** The campaign's first day. */
  epoch: CalendarDate
}

export const GOLARION: Calendar = {
  monthLengths: [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31],
  leapMonth: 2,
  leapEvery: 4,
  weekLength: 7,
  weekStart: { year: 4723, month: 8, day: 21 },
  epoch: { year: 4713, month: 8, day: 16 },
}

function monthsOf({ monthLengths, leapMonth, leapEvery }: Calendar, year: number): number[] {
  const isLeap = modulo(year, leapEvery) === 0
  return monthLengths.map((days, index) => (isLeap && index + 1 === leapMonth ? days + 1 : days))
}

function daysBeforeYear(calendar: Calendar, year: number): number {
  return year * sum(calendar.monthLengths) + Math.ceil(year / calendar.leapEvery)
}

/** Days since the start of year 0. */
function dayNumber(calendar: Calendar, { year, month, day }: CalendarDate): number {
  const earlierMonths = monthsOf(calendar, year).slice(0, month - 1)
  return daysBeforeYear(calendar, year) + sum(earlierMonths) + day - 1
}

/** The date of a game time, with its weekday counted from 1. */
export function dateOf(calendar: Calendar, time: number): CalendarDate & { weekday: number } {
  const number = dayNumber(calendar, calendar.epoch) + dayOf(time)
  const meanYear = sum(calendar.monthLengths) + 1 / calendar.leapEvery
  let year = Math.floor(number / meanYear) + 1
  while (daysBeforeYear(calendar, year) > number) year--

  let [month, day] = [1, number - daysBeforeYear(calendar, year) + 1]
  for (const length of monthsOf(calendar, year)) {
    if (day <= length) break
    day -= length
    month++
  }
  const weekday = modulo(number - dayNumber(calendar, calendar.weekStart), calendar.weekLength) + 1
  return { year, month, day, weekday }
}
