import { LIMITS } from '@api/base/fields'
import type { PackedInput } from '@api/story/parcel'
import { withoutHtmlComments } from '../note/comments'
import { frontMatterOf, withoutFrontMatter } from '../note/markdown'
import { excerptOf, type Report } from '../reading'
import { requireWithinLimits } from '../table/grid'
import { plainForumText } from './markup'
import { logLinesOf, type LogLine } from './secret-lines'

const SESSION =
  /^(?:(?:session|chapter|episode|сессия|глава|эпизод|игра)\s*[№#]?\s*(?:\d+|[ivx]+)(?![\p{L}\d])|\d+(?:-?я|st|nd|rd|th)\s+(?:сессия|session))/iu
const DATE = /(?<!\d)(?:(\d{4})-(\d\d)-(\d\d)|(\d\d?)\.(\d\d?)\.(\d{4}))(?!\d)/
const LONGEST_HEADING = 100

const bare = (line: string) => line.replace(/^[\s=*#_—–-]+|(?<![\s=*_—–-])[\s=*_—–-]+$/g, '')
const isSession = (line: string) => line.length < LONGEST_HEADING && SESSION.test(bare(line))
const isDated = (line: string) =>
  line.length < LONGEST_HEADING && DATE.exec(bare(line))?.index === 0

export const namesSessions = (text: string): boolean =>
  plainForumText(withoutHtmlComments(text).text).split('\n').some(isSession)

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

/** Empty lines part paragraphs. Where there are none, each line is one. */
function paragraphsIn(all: LogLine[]): LogLine[] {
  const hasWords = ({ text }: LogLine) => text.trim() !== ''
  const lines = all.slice(all.findIndex(hasWords), all.findLastIndex(hasWords) + 1)
  if (lines.every(hasWords)) return lines
  let count = 0
  return [...Map.groupBy(lines, (line) => (hasWords(line) ? count : ++count)).values()].map(
    (own) => ({
      text: own.map(({ text }) => text).join('\n'),
      isSecret: own.filter(hasWords).some(({ isSecret }) => isSecret),
    }),
  )
}

/** A log may as well begin with a rule across the page, so only `key: value` is taken for front matter. */
const withoutLogMatter = (text: string) =>
  /^[a-z][\w-]*:/.test(frontMatterOf(text)) ? withoutFrontMatter(text) : text

/** A session for each heading or, with none, each dated line; an entry for each paragraph. */
export function readLog(
  source: string,
  report: Report,
  isOneOfSeveral = false,
): PackedInput<'sessions'>[] {
  const { text, comments } = withoutHtmlComments(withoutLogMatter(source))
  if (comments[0]) report.warn('commentLeftOut', { text: excerptOf([comments[0]]).slice(0, 60) })
  const headings = new Set(
    [...text.matchAll(/^#{1,3} +(.+)$/gm)].map(([, words = '']) => plainForumText(words).trim()),
  )
  const lines = logLinesOf(text)
  requireWithinLimits(lines.filter((line) => line.text.trim()).length / 2, 0, report)
  // A file for each session has headings within the session.
  const isWhole = isOneOfSeveral || isSession(report.stem)
  const lesser = isWhole ? [] : [(line: string) => headings.has(line.trim()), isDated]
  const opens = [isSession, ...lesser].find((test) =>
    lines.some((line) => !line.isSecret && test(line.text)),
  )
  const sessions = [{ name: report.stem, lines: [] as LogLine[] }]
  for (const line of lines) {
    if (!line.isSecret && opens?.(line.text)) sessions.push({ name: bare(line.text), lines: [] })
    else sessions.at(-1)?.lines.push(line)
  }
  const secret = lines.find((line) => line.isSecret && line.text.trim())
  if (secret) report.warn('secretInLog', { text: secret.text.trim().slice(0, 60) })
  return sessions.flatMap(({ name, lines: own }, index) => {
    const parts = paragraphsIn(own).flatMap((paragraph) =>
      [...pieces(paragraph.text)].map((piece) => ({ ...paragraph, text: piece })),
    )
    const secretEntries = parts.flatMap(({ isSecret }, place) => (isSecret ? place : []))
    if (index === 0 && parts.length === 0) return []
    return {
      name,
      realTime: realTimeIn(name),
      entries: parts.map((part) => part.text),
      ...(secretEntries.length > 0 && { secretEntries }),
    }
  })
}
