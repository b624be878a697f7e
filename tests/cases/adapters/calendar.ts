import { dateOf, GOLARION } from '@rules/calendar/calendar'
import { DAY } from '@rules/calendar/time'

export const golarion = ({ plusDays, leapEvery, ...epoch }) =>
  dateOf({ ...GOLARION, leapEvery, epoch }, plusDays * DAY)
