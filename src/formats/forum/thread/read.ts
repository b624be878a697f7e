import { refuse } from '@api/base/errors'
import { THREAD_LIMITS, type PostBody } from '@api/story/inbox'
import { namesSessions } from '../log'
import { hasSomething, readBody } from './body'
import { asRollers, isAboutCommand } from './bots'
import { isButtons, NOTICE, numberIn, ROLLS_HEADING, saysEdited, TO_GM } from './furniture'
import { headersIn, isGmName, keyOf, NOBODY, type KnownNames } from './headers'
import { ANY_TIME, type Written } from './times'

/** A forum's post or a chat's message. */
export interface Message extends PostBody {
  /** Empty where the copy began below its header. */
  names: string[]
  written: Written | null
  number: number | null
  /** As they were copied, to be split anew. */
  lines: string[]
  /** The lines that were taken for its header. */
  heading: string[]
  isEdited: boolean
  isChat: boolean
  isGm: boolean
}

export interface Thread {
  messages: Message[]
  /** The lines above the first post and below the last, such as the site's menu. */
  leftOut: number
}

/** Discord's later messages under one header. */
const BARE_CLOCK = new RegExp(String.raw`^\[${ANY_TIME}\] ?`, 'iu')

const linesOf = (text: string): string[] =>
  text
    .normalize('NFC')
    .replace(/[\u200b\u200e\u200f\u2060\u2066-\u2069\ufeff]/g, '')
    .split(/\r\n?|[\n\u2028\u2029]/)
    .map((line) => line.replace(/\s+/g, ' ').trim())

const filled = (lines: string[]) => lines.filter(Boolean).length

function trimmed(lines: string[]): string[] {
  return lines.slice(Math.max(0, lines.findIndex(Boolean)), lines.findLastIndex(Boolean) + 1)
}

/** Parts a forum post from its number. Under the last one's, the page's own foot may follow. */
function numbered(lines: string[], expected: number | null, isLast: boolean) {
  const isFoot = (line: string) => !line || isButtons(line) || saysEdited(line)
  const foot = lines.findLastIndex((line) => !isFoot(line))
  const ofPage =
    isLast && expected !== null ? lines.findIndex((line) => numberIn(line) === expected) : -1
  if (ofPage > 0 && ofPage < foot) {
    const rest = lines.slice(ofPage + 1)
    // Whatever a player may have written is kept.
    if (!holdsMarks(rest) && readBody(rest).rolls.length === 0)
      return {
        lines: lines.slice(0, ofPage),
        number: expected,
        leftOut: filled(rest.filter((line) => !isFoot(line))),
      }
  }
  const at = [foot, /^[#№]/.test(lines[0] ?? '') ? 0 : -1].find(
    (index) => numberIn(lines[index] ?? '') !== undefined && filled(lines) > 1,
  )
  return at === undefined
    ? { lines, number: null, leftOut: 0 }
    : { lines: lines.toSpliced(at, 1), number: numberIn(lines[at] ?? '') ?? null, leftOut: 0 }
}

const holdsMarks = (lines: string[]) =>
  lines.some((line) => ROLLS_HEADING.test(line) || TO_GM.test(line))

type Draft = Pick<
  Message,
  'names' | 'written' | 'number' | 'lines' | 'heading' | 'isChat' | 'isEdited'
>

/** Splits a copy of a forum's page or of a chat. With no header in it, it is all one post. */
export function readThread(text: string, known: KnownNames = NOBODY): Thread {
  const { characters, posts, rolls } = THREAD_LIMITS
  if (text.length > characters) refuse('threadTooLong', { limit: characters })
  const all = linesOf(text)
  const headers = headersIn(all, known)
  if (headers.length > posts) refuse('tooManyPosts', { limit: posts })

  const drafts: Draft[] = []
  const lead = all.slice(0, headers[0]?.from)
  const isPost = headers.length === 0 || holdsMarks(lead) || readBody(lead).rolls.length > 0
  let leftOut = isPost ? 0 : filled(lead)
  const unsigned = { from: 0, to: 0, names: [], written: null, opening: '', isBot: false }
  const starts = isPost
    ? [{ ...unsigned, isChat: headers[0]?.isChat ?? false }, ...headers]
    : headers

  for (const [index, header] of starts.entries()) {
    const { names, written, isChat } = header
    const below = all.slice(header.to, starts[index + 1]?.from)
    const copied = trimmed([
      header.opening,
      ...below.filter((line) => !isChat || !NOTICE.test(line)),
    ])
    const heading = all.slice(header.from, header.to).filter(Boolean)
    if (header.isBot) {
      // A message of its own, so that it is known again in a copy that begins with it.
      const rolled = asRollers(copied, drafts)
      if (rolled)
        drafts.push({ ...rolled, written, heading, number: null, isChat, isEdited: false })
      const asker = drafts.at(rolled ? -2 : -1)
      if (asker && isAboutCommand(asker.lines.at(-1) ?? ''))
        asker.lines = trimmed(asker.lines.slice(0, -1))
      continue
    }
    const last = drafts.at(-1)?.number ?? null
    const own = isChat
      ? { lines: copied.map((line) => line.replace(BARE_CLOCK, '')), number: null, leftOut: 0 }
      : numbered(copied, last === null ? null : last + 1, index === starts.length - 1)
    leftOut += own.leftOut
    const lines = trimmed(own.lines.filter((line) => !isButtons(line)))
    drafts.push({
      names,
      written,
      isChat,
      lines,
      heading,
      number: own.number,
      isEdited: copied.some(saysEdited),
    })
  }

  const messages = drafts
    .map((draft) => ({ ...draft, ...readBody(draft.lines), isGm: draft.names.some(isGmName) }))
    .filter((each) => each.isGm || hasSomething(each))
  if (messages.some((each) => each.rolls.length > rolls)) refuse('tooManyRolls', { limit: rolls })
  return { messages, leftOut }
}

const SAMPLE = 200_000

/** Whether a text is plainly a thread, and not a log or a table that has times in it. */
export function isThread(text: string, known: KnownNames = NOBODY): boolean {
  const lines = linesOf(text.slice(0, SAMPLE))
  const headers = headersIn(lines, known).filter(
    ({ names, written }) => names.length > 0 && written,
  )
  const hasWords = headers.some(
    ({ to, opening }, index) => opening || filled(lines.slice(to, headers[index + 1]?.from)) > 0,
  )
  const hasSigns =
    holdsMarks(lines) ||
    lines.some((line) => isButtons(line) || /^результат броска/i.test(line)) ||
    headers.some(({ names }) =>
      names.some((name) => isGmName(name) || known.heroes.has(keyOf(name))),
    )
  // One name beside a date may be a table's row; above it, it is an author's column.
  const signed = headers.filter(
    ({ isChat, names, from, to }) => isChat || names.length > 1 || to - from > 1,
  )
  return hasWords && (hasSigns || (signed.length > 1 && !namesSessions(lines.join('\n'))))
}
