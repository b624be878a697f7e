import { LIMITS } from '@api/fields'
import type { PackedInput } from '@api/parcel'
import type { Report } from '../reading'
import { requireWithinLimits } from '../table/grid'
import { plainForumText } from './markup'

const SESSION =
  /^(?:(?:session|chapter|episode|сессия|глава|эпизод|игра)\s*[№#]?\s*(?:\d+|[ivx]+)(?![\p{L}\d])|\d+(?:-?я|st|nd|rd|th)\s+(?:сессия|session))/iu
const DATE = /(?<!\d)(?:(\d{4})-(\d\d)-(\d\d)|(\d\d?)\.(\d\d?)\.(\d{4}))(?!\d)/
const LONGEST_HEADING = 100

const bare = (line: string) => line.replace(/^[\s=*#_—–-]+|[\s=*_—–-]+$/g, '')
const isSession = (line: string) => line.length < LONGEST_HEADING && SESSION.test(bare(line))
const isDated = (line: string) =>
  line.length < LONGEST_HEADING && DATE.exec(bare(line))?.index === 0

export const namesSessions = (text: string): boolean =>
  plainForumText(text).split('\n').some(isSession)

const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334]
const DAY_MILLISECONDS = 86_400_000

/** Noon, so that the day is the same in nearly every time zone. A date of the game's world is none. */
function realTimeIn(line: string): number | null {
  const [, ...parts] = DATE.exec(line) ?? []
  const [year = 0, month = 0, day = 0] = (
    parts[0] ? parts.slice(0, 3) : parts.slice(3).reverse()
  ).map(Number)
  const before = DAYS_BEFORE_MONTH[month - 1]
  if (year < 1980 || year > 2099 || before === undefined || day < 1 || day > 31) return null
  const leapDays = Math.floor((year - (month > 2 ? 1968 : 1969)) / 4)
  return ((year - 1970) * 365 + leapDays + before + day - 0.5) * DAY_MILLISECONDS
}

/** A paragraph too long for one entry goes on in the next. */
function* pieces(paragraph: string): Generator<string> {
  for (let rest = paragraph.trim(); rest;) {
    const space = rest.lastIndexOf(' ', LIMITS.line)
    const cut = rest.length <= LIMITS.line ? rest.length : space > 0 ? space : LIMITS.line
    yield rest.slice(0, cut).trim()
    rest = rest.slice(cut).trim()
  }
}

/** A session for each heading or, with none, each dated line; an entry for each paragraph. */
export function readLog(text: string, report: Report): PackedInput<'sessions'>[] {
  const headings = new Set(
    [...text.matchAll(/^#{1,3} +(.+)$/gm)].map(([, words = '']) => plainForumText(words).trim()),
  )
  const lines = plainForumText(text).split('\n')
  requireWithinLimits(lines.filter((line) => line.trim()).length / 2, 0, report)
  const opens = [isSession, (line: string) => headings.has(line.trim()), isDated].find((test) =>
    lines.some(test),
  )
  const sessions = [{ name: report.stem, lines: [] as string[] }]
  for (const line of lines) {
    if (opens?.(line)) sessions.push({ name: bare(line), lines: [] })
    else sessions.at(-1)?.lines.push(line)
  }
  return sessions.flatMap(({ name, lines: own }, index) => {
    const body = own.join('\n').trim()
    const entries = body
      .split(/\n[ \t]*\n/.test(body) ? /\n[ \t]*\n/ : '\n')
      .flatMap((paragraph) => [...pieces(paragraph)])
    return index > 0 || entries.length > 0 ? { name, realTime: realTimeIn(name), entries } : []
  })
}
