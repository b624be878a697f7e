import fc from 'fast-check'
import { expect, test } from 'vitest'
import { dateOf, GOLARION, hasDate, timeOf } from './calendar'
import { keepingToday, withLeaps, withoutMonth, withoutWeekday } from './editing'
import { DAY } from './time'

const now = timeOf(GOLARION, { year: 4714, month: 9, day: 3 }) + 600
const { weekday } = dateOf(GOLARION, now)

test('deleting a month keeps today, and the leap day stays with its month', () => {
  const calendar = withoutMonth(GOLARION, now, 1)
  expect(dateOf(calendar, now)).toEqual({ year: 4714, month: 8, day: 3, weekday })
  expect(calendar).toMatchObject({ leapMonth: 1, leapEvery: 4 })
  expect(hasDate(calendar, { year: 4716, month: 1, day: 29 })).toBe(true)
  expect(withoutMonth(GOLARION, now, 2).leapEvery).toBe(0)
})

test('whichever month goes, and whenever, today keeps its name or passes to the next month', () => {
  const cases = [fc.integer({ min: -900 * DAY, max: 4000 * DAY }), fc.integer({ min: 1, max: 12 })]
  const named = GOLARION.months.map(({ days }, index) => ({ name: `${index + 1}`, days }))
  fc.assert(
    fc.property(...cases, (time, gone) => {
      const calendar = withoutMonth({ ...GOLARION, months: named }, time, gone)
      const [before, after] = [dateOf(GOLARION, time), dateOf(calendar, time)]
      const month = Number(calendar.months[after.month - 1].name)
      if (before.month === gone) expect(month).toBe((gone % 12) + 1)
      else expect({ ...after, month }).toEqual(before)
      expect([calendar.epoch, calendar.weekStart].every((date) => hasDate(calendar, date))).toBe(
        true,
      )
    }),
    { seed: 1 },
  )
})

test('nor does a month’s length, a new month, a leap rule or a weekday move today', () => {
  const today = dateOf(GOLARION, now)
  for (const months of [
    GOLARION.months.with(10, { name: null, days: 5 }),
    [...GOLARION.months, { name: 'Extra', days: 30 }],
  ]) {
    expect(dateOf(keepingToday(GOLARION, now, { months }), now)).toEqual(today)
  }
  const everyYear = withLeaps(GOLARION, now, { leapEvery: 1 })
  expect(dateOf(everyYear, now)).toMatchObject({ year: 4714, month: 9, day: 3 })
  expect(everyYear.weekStart).toEqual(GOLARION.weekStart)
  const sunday = now + (7 - weekday) * DAY
  expect(dateOf(withoutWeekday(GOLARION, sunday, 2), sunday).weekday).toBe(6)
})
