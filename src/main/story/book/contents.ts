import type { BookChapter } from '@api/story/book'
import type { QueryContext } from '@main/engine/context'
import { playerPosts, sessions } from '@main/store/schema'
import type { PostTime } from '@main/store/story-finder'
import { dayOf } from '@rules/calendar/time'
import { isOpenPlayerPost } from '../player/replies'

type Moment = Omit<PostTime, 'id'>
const compare = (a: Moment, b: Moment) => a.at - b.at || a.realTime - b.realTime

/**
 * The posts in the order of the story. One is often written after its session has ended, so it
 * belongs to the last that began before it, unless game time has moved on since that one's end.
 */
export function postsInSessions({ rows, finder }: QueryContext) {
  const begun = rows
    .list(sessions)
    .flatMap(({ start, ...session }) => (start ? { ...session, start } : []))
    .sort((a, b) => compare(a.start, b.start))
  return finder.story.posts().map((post) => {
    const last = begun.findLast(({ start }) => compare(start, post) <= 0)
    return { ...post, session: last?.end && last.end.at < post.at ? undefined : last }
  })
}

export function contentsOf(context: QueryContext, forPlayers: boolean): BookChapter[] {
  const open = forPlayers && new Set(context.finder.story.openSessions())
  const chapters: BookChapter[] = []
  let lastSessionId: string | undefined
  for (const { id, at, session } of postsInSessions(context)) {
    const reply = forPlayers && context.rows.find(playerPosts, id)
    if (reply && !isOpenPlayerPost(reply)) continue
    // A session that the players know nothing of keeps its name to itself.
    const known = session && (!open || open.has(session.id)) ? session : undefined
    if (chapters.length === 0 || known?.id !== lastSessionId)
      chapters.push({ name: known?.name ?? '', days: [] })
    lastSessionId = known?.id
    const days = chapters.at(-1)?.days ?? []
    const day = days.at(-1)
    if (day && dayOf(day.at) === dayOf(at)) day.posts.push({ id, at })
    else days.push({ at, posts: [{ id, at }] })
  }
  return chapters
}
