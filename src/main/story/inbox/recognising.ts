import { FOLDED, ELLIPSIS, saysEdited, withoutEditMark } from '@formats/forum/thread/furniture'
import { keyOf } from '@formats/forum/thread/headers'
import type { Message } from '@formats/forum/thread/read'
import { hashOf } from '@main/base/version/keeping'
import { fold } from '@wording/base/fold'
import type { MessageRow } from './posts'
import { isSameThrow } from './roll-ids'

/** A pasted message, with what the campaign makes of its header. */
export interface Arrival
  extends Message, Pick<MessageRow, 'heroId' | 'clock' | 'isDated' | 'writtenAt'> {
  digest: string
  /** The copy may have ended within it. */
  isLast: boolean
}

export interface Match {
  kind: 'repeat' | 'fuller' | 'edit'
  row: MessageRow
}

/** How many of the latest messages are compared with one that has no time to go by. */
const RECENT = 200
/** A bare roll says so little that it is compared with fewer. */
const RECENT_FOR_ROLLS = 40
const DAY = 86_400_000
const SHORTEST_EDITED = 5

export const digestOf = (lines: string[]): string => hashOf(lines.filter(Boolean).join('\n'))

export const substanceOf = (lines: string[]): string[] =>
  lines.map(withoutEditMark).filter((line) => line && !FOLDED.test(line) && !ELLIPSIS.test(line))

/** A copy may begin and end in the middle of a line. */
function liesWithin(part: string[], whole: string[]): boolean {
  const [own, all] = [substanceOf(part), substanceOf(whole)]
  const known = new Set(all)
  return own.every(
    (line, index) =>
      known.has(line) ||
      (index === 0 && all.some((each) => each.endsWith(line))) ||
      (index === own.length - 1 && all.some((each) => each.startsWith(line))),
  )
}

const wordsIn = (lines: string[]) =>
  new Set(fold(substanceOf(lines).join(' ')).match(/\p{L}{2,}/gu))

function areAlike(one: string[], other: string[], fewest: number): boolean {
  const [own, theirs] = [wordsIn(one), wordsIn(other)]
  const most = Math.max(own.size, theirs.size)
  return most >= fewest && own.intersection(theirs).size >= 0.6 * most
}

function mayShareAuthor(message: Arrival, { names, heroId }: MessageRow): boolean {
  if (message.names.length === 0 || names.length === 0) return true
  if (heroId && heroId === message.heroId) return true
  // A copy may begin at the nickname, under the character's name.
  const [own, theirs] = [message.names.map(keyOf), names.map(keyOf)]
  return own.includes(theirs[0] ?? '') || theirs.includes(own[0] ?? '')
}

const isDay = (message: Arrival, row: MessageRow) =>
  !message.isDated || !row.isDated || Math.abs(message.writtenAt - row.writtenAt) < DAY / 2

/** Finds the stored message that a pasted one is another copy of. */
export class Recogniser {
  private readonly byClock: Map<string | null, MessageRow[]>
  private readonly cuts: Map<string | null, MessageRow[]>
  private readonly recent: MessageRow[]
  private readonly claimed = new Set<string>()

  constructor(rows: MessageRow[]) {
    this.byClock = Map.groupBy(rows, ({ clock }) => clock)
    this.cuts = Map.groupBy(rows, ({ splitFrom }) => splitFrom)
    this.recent = rows.slice(-RECENT).reverse()
  }

  /** Exact copies claim their messages first, so that no lookalike takes one for its edit. */
  matchAll(messages: Arrival[]): (Match | undefined)[] {
    const exact = messages.map((message) =>
      this.claim(message, (row) => (row.seen.includes(message.digest) ? 'repeat' : undefined)),
    )
    return messages.map(
      (message, index) => exact[index] ?? this.claim(message, (row) => this.compare(message, row)),
    )
  }

  private claim(message: Arrival, compare: (row: MessageRow) => Match['kind'] | undefined) {
    for (const row of this.candidatesFor(message)) {
      const kind = mayShareAuthor(message, row) && compare(row)
      // Only a chat can truly say the same thing twice in a minute.
      const isShared = kind === 'repeat' && !message.isChat
      if (!kind || (this.claimed.has(row.id) && !isShared)) continue
      if (!isShared || message.clock) this.claimed.add(row.id)
      return { kind, row }
    }
    return undefined
  }

  private candidatesFor(message: Arrival): MessageRow[] {
    const { clock, names, text } = message
    if (!clock) return this.recent.slice(0, text || names.length > 0 ? RECENT : RECENT_FOR_ROLLS)
    const timed = (this.byClock.get(clock) ?? []).filter((row) => isDay(message, row))
    return [...timed.reverse(), ...this.recent.filter((row) => !row.clock)]
  }

  private compare(message: Arrival, row: MessageRow): Match['kind'] | undefined {
    const cuts = this.cuts.get(row.id) ?? []
    const lines = [row, ...cuts].flatMap((each) => each.lines)
    const isTimed = Boolean(message.clock && row.clock)
    const isPart = liesWithin(message.lines, lines)
    if (liesWithin(row.lines, message.lines) && (isTimed || row.names.length === 0 || isPart))
      return message.isEdited ? 'edit' : 'fuller'
    // The end of a post carries its mark of an edit, however old that is.
    if (isPart && message.names.length === 0) return 'repeat'
    const mayBeCut = isTimed && (message.isLast || message.isFolded)
    if (isPart && !message.isEdited && (mayBeCut || row.splitFrom)) return 'repeat'

    const sharesRoll = message.rolls.some((roll) =>
      row.body.rolls.some((own) => isSameThrow(roll, own)),
    )
    const isNumbered = message.number !== null && row.number !== null
    const isOfItsMinute =
      isTimed && ((message.isDated && row.isDated) || areAlike(message.lines, lines, 1))
    // Numbers shift when a post is deleted, but a player may also write twice in a minute.
    const isByNumber = message.number === row.number || (message.isEdited && sharesRoll)
    const isSame = isOfItsMinute
      ? isNumbered
        ? isByNumber
        : message.isEdited || sharesRoll || areAlike(message.lines, lines, 3)
      : sharesRoll && areAlike(message.lines, lines, SHORTEST_EDITED)
    // A page that was copied before the edit changes nothing.
    const isStale = row.lines.some(saysEdited) && !message.isEdited
    return isStale && (isSame || sharesRoll) ? 'repeat' : isSame ? 'edit' : undefined
  }
}
