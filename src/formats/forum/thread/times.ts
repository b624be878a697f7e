/** A time as a thread shows it. A chat may give only the clock, or say "yesterday". */
export interface Written {
  /** As in `23:51`. */
  clock: string
  /** As in `2026-11-02`. */
  date?: string
  daysAgo?: number
}

const MONTHS = [
  'янв|jan',
  'фев|feb',
  'мар|mar',
  'апр|apr',
  'ма[йя]|may',
  'июн|jun',
  'июл|jul',
  'авг|aug',
  'сен|sep',
  'окт|oct',
  'ноя|nov',
  'дек|dec',
]
const MONTH = String.raw`(?:${MONTHS.join('|')})\p{L}{0,6}\.?`
const DATE = String.raw`\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./](?:\d{4}|\d\d)|\d\d? ${MONTH} \d{4}(?: г\.)?|${MONTH} \d\d?, \d{4}`
const DAY = `(?:${DATE}|сегодня|вчера|today|yesterday)`
const CLOCK = String.raw`(?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d)?(?: ?[ap]m)?`

/** Sources for patterns with the flags `iu`. */
export const DATED = `(?:${DAY},? (?:в |at )?${CLOCK}|${CLOCK},? ${DAY})`
export const ANY_TIME = `(?:${DATED}|${CLOCK})`

const twoDigits = (value: number) => String(value).padStart(2, '0')

function dateIn(day: string, isAmerican: boolean): string | undefined {
  const [first = 0, second = 0, third = 0] = (day.match(/\d+/g) ?? []).map(Number)
  const named = MONTHS.findIndex((month) => new RegExp(month, 'i').test(day)) + 1
  const isMonthFirst = day.includes('/') && first <= 12 && (isAmerican || second > 12)
  const [year, month, date] = named
    ? [second, named, first]
    : first > 31
      ? [first, second, third]
      : isMonthFirst
        ? [third, first, second]
        : [third, second, first]
  if (month < 1 || month > 12 || date < 1 || date > 31) return undefined
  return `${year < 100 ? 2000 + year : year}-${twoDigits(month)}-${twoDigits(date)}`
}

/** `11/02/2026` has its month first only beside a clock of twelve hours. */
export function readWritten(text: string): Written {
  const [whole = '', hours, minutes = '', half] =
    /(\d\d?):(\d\d)(?::\d\d)?(?: ?([ap])m)?/i.exec(text) ?? []
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours)
  const [clock, day] = [`${twoDigits(hour)}:${minutes}`, text.replace(whole, '')]
  if (/сегодня|today/i.test(day)) return { clock, daysAgo: 0 }
  if (/вчера|yesterday/i.test(day)) return { clock, daysAgo: 1 }
  const date = dateIn(day, Boolean(half))
  return date ? { clock, date } : { clock }
}

/* eslint-disable no-restricted-globals -- it works on the times given, and reads no clock */
/** By this computer's time zone. A bare clock is its latest time before now. */
export function momentOf({ clock, date, daysAgo }: Written, now: number): number {
  if (date) return new Date(`${date}T${clock}`).getTime()
  const [hours = 0, minutes = 0] = clock.split(':').map(Number)
  const moment = new Date(now)
  moment.setHours(hours, minutes, 0, 0)
  moment.setDate(moment.getDate() - (daysAgo ?? Number(moment.getTime() > now)))
  return moment.getTime()
}
