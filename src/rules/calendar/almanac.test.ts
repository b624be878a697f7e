import { expect, test } from 'vitest'
import { range } from '../arithmetic'
import { GOLARION, timeOf } from './calendar'
import { phaseOf } from './moons'
import { fallsOn, nextDayOf } from './recurrence'
import { dawnOf, nextDawn, nextWeek } from './rhythm'
import { seasonOf } from './seasons'
import { DAY } from './time'

const dayOn = (year: number, month: number, day: number) =>
  timeOf(GOLARION, { year, month, day }) / DAY

test('a dawn and a week come strictly after the time that is given', () => {
  expect([dawnOf(0) - 1, dawnOf(0)].map(nextDawn)).toEqual([dawnOf(0), dawnOf(1)])
  const moonday = dawnOf(dayOn(4723, 8, 21))
  expect(nextWeek(GOLARION, moonday - 1)).toBe(moonday)
  expect(nextWeek(GOLARION, moonday)).toBe(moonday + 7 * DAY)
})

test('seasons turn on their first days, over the new year too', () => {
  const on = (month: number, day: number) => seasonOf(GOLARION, dayOn(4716, month, day) * DAY)
  expect([on(1, 1), on(2, 28), on(2, 29), on(3, 1), on(8, 31), on(9, 1), on(12, 1)]).toEqual([
    ...['winter', 'winter', 'winter'],
    ...['spring', 'summer', 'autumn', 'winter'],
  ])
})

test('a year of another shape has all four seasons', () => {
  const epoch = { year: 1, month: 1, day: 1 }
  const months = [{ name: null, days: 40 }]
  const calendar = { ...GOLARION, months, epoch, weekStart: epoch, leapEvery: 0 }
  const seasons = Map.groupBy(range(40), (day) => seasonOf(calendar, day * DAY))
  expect([...seasons.values()].map(({ length }) => length)).toEqual([10, 10, 10, 10])
})

test.each([2, 7, 29.5, 27.32])('a moon of %d days is full and new once a round', (period) => {
  const phases = range(Math.round(period * 100)).map((day) =>
    phaseOf({ name: null, period, fullOn: -3 }, day),
  )
  for (const phase of ['full', 'new'])
    expect(phases.filter((each) => each === phase)).toHaveLength(100)
})

test('a day that a month lacks is its last, and a month that is gone never comes', () => {
  const last = { every: 'month', day: 31 } as const
  expect(range(365).filter((day) => fallsOn(GOLARION, last, day))).toHaveLength(12)
  expect(nextDayOf(GOLARION, { every: 'year', month: 2, day: 29 }, 0)).toBe(dayOn(4714, 2, 28))
  expect(nextDayOf(GOLARION, { every: 'year', month: 13, day: 1 }, 0)).toBeNull()
  expect(nextDayOf(GOLARION, { every: 'span', days: 10, from: 5000 }, 0)).toBe(5000)
})
