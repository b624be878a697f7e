import { dateOf, hasDate, type Calendar, type CalendarDate } from './calendar'
import { DAY, dayOf } from './time'

// Game time counts from the first day, so a year of another length would move today's date. These
// move the first day's instead.

type Today = ReturnType<typeof dateOf>

function anchored(calendar: Calendar, now: number, today: Today): Calendar {
  const date = { year: today.year, month: today.month, day: today.day }
  while (date.day > 1 && !hasDate(calendar, date)) date.day--
  function daysAgo(days: number): CalendarDate {
    const { year, month, day } = dateOf({ ...calendar, epoch: date, weekStart: date }, -days * DAY)
    return { year, month, day }
  }
  const epoch = daysAgo(dayOf(now))
  const isInStep =
    hasDate(calendar, calendar.weekStart) &&
    dateOf({ ...calendar, epoch }, now).weekday === today.weekday
  return {
    ...calendar,
    epoch,
    weekStart: isInStep ? calendar.weekStart : daysAgo(today.weekday - 1),
  }
}

/** Other months or weekdays, with today's date and weekday kept. */
export const keepingToday = (calendar: Calendar, now: number, changes: Partial<Calendar>) =>
  anchored({ ...calendar, ...changes }, now, dateOf(calendar, now))

/** Another rule for leap years. Weekdays are still counted from the date that the calendar names. */
export function withLeaps(calendar: Calendar, now: number, changes: Partial<Calendar>): Calendar {
  const changed = keepingToday(calendar, now, changes)
  const { weekStart } = calendar
  return hasDate(changed, weekStart) ? { ...changed, weekStart } : changed
}

/** The leap day goes with its month. If it is this month, today is that day of the next. */
export function withoutMonth(calendar: Calendar, now: number, gone: number): Calendar {
  const months = calendar.months.toSpliced(gone - 1, 1)
  const moved = (month: number) => Math.min(month > gone ? month - 1 : month, months.length)
  const [today, { leapMonth, leapEvery }] = [dateOf(calendar, now), calendar]
  const leaps = { leapMonth: moved(leapMonth), leapEvery: leapMonth === gone ? 0 : leapEvery }
  const date =
    today.month === gone && gone > months.length
      ? { year: today.year + 1, month: 1 }
      : { month: moved(today.month) }
  return anchored({ ...calendar, months, ...leaps }, now, { ...today, ...date })
}

export function withoutWeekday(calendar: Calendar, now: number, gone: number): Calendar {
  const weekdays = calendar.weekdays.toSpliced(gone - 1, 1)
  const today = dateOf(calendar, now)
  const weekday = today.weekday > gone ? today.weekday - 1 : today.weekday
  const kept = { ...today, weekday: weekday > weekdays.length ? 1 : weekday }
  return anchored({ ...calendar, weekdays }, now, kept)
}
