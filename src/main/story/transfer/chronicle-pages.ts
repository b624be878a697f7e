import type { QueryContext } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import { chronicle, sessions } from '@main/store/schema'
import { describeEntry } from '@wording/base/entries'
import { entryOpener } from '../player/encounters'
import { sharedEntry } from '../player/entries'
import { withheldIn } from '../player/withheld'

export interface Chapter {
  /** A session's name; empty for what happened between sessions. */
  name: string
  sessionId: string | null
  days: {
    date: string
    lines: { clock: string; text: string; secret: boolean; isShared: boolean }[]
  }[]
}

/** The whole chronicle in words, oldest first. The players' copy is made from their projection. */
export function chaptersOf(
  context: QueryContext,
  { translator, dates }: Formatters,
  forPlayers: boolean,
  sessionId?: string,
): Chapter[] {
  const filter = { ...(sessionId && { sessionId }), ...(forPlayers && { secret: false }) }
  const chapters: Chapter[] = []
  const [open, isWithheld] = [entryOpener(context, sharedEntry), withheldIn(context)]
  for (const id of context.finder.entries(filter, 0, Number.MAX_SAFE_INTEGER).ids.reverse()) {
    const line = context.rows.get(chronicle, id)
    const entry = forPlayers ? !isWithheld(line) && open(line) : line.entry
    if (!entry) continue
    if (chapters.at(-1)?.sessionId !== line.sessionId) {
      const name = context.rows.find(sessions, line.sessionId ?? '')?.name ?? ''
      chapters.push({ name, sessionId: line.sessionId, days: [] })
    }
    const [days = [], date] = [chapters.at(-1)?.days, dates.date(line.at)]
    if (days.at(-1)?.date !== date) days.push({ date, lines: [] })
    days.at(-1)?.lines.push({
      clock: dates.clock(line.at),
      text: describeEntry(translator, entry),
      secret: line.secret,
      isShared: !isWithheld(line) && sharedEntry(context.game, line) !== null,
    })
  }
  return chapters
}
