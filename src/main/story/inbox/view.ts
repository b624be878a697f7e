import type { Inbox, PlayerPost } from '@api/story/inbox'
import type { View } from '@main/engine/context'
import { chronicle, heroes, playerPosts, posts } from '@main/store/schema'
import { changesBetween } from './changes'
import { bodyOf, deedsOf, isUsed, postOf, waitingPosts, type Post } from './posts'
import { substanceOf } from './recognising'
import { requestsAnsweredBy } from './requests'

/** Of a march, the last entries tell where it ended and why. */
const ENTRIES_SHOWN = 3
/** A page may be pasted out of turn, so the latest post is sought among several. */
const POSTS_SEARCHED = 30

function viewPost(view: View, post: Post): PlayerPost {
  const { id, heroId, names, writtenAt, state, secret } = post.head
  const [body, deeds] = [bodyOf(post), deedsOf(view, post)]
  return {
    ...body,
    ...{ id, names, writtenAt, state, secret },
    heroId: view.rows.find(heroes, heroId ?? '')?.id ?? null,
    rolls: body.rolls.map((roll) => ({ ...roll, isUsed: isUsed(view, roll.id) })),
    changes: post.messages.flatMap(({ former, lines }) =>
      former ? changesBetween(substanceOf(former), substanceOf(lines)) : [],
    ),
    lines: post.messages.flatMap(({ lines }) => lines),
    deeds: deeds.length,
    done: deeds.flatMap(({ entryIds }) =>
      entryIds
        .slice(-ENTRIES_SHOWN)
        .flatMap((each) => view.rows.find(chronicle, each)?.entry ?? []),
    ),
    requests: requestsAnsweredBy(view, post).map((request) => ({
      id: request.id,
      what: request.what,
    })),
  }
}

/** Until something has been pasted, nobody is known to be silent. */
function silentIn({ rows }: View, waiting: Post[]): Inbox['silent'] {
  if (rows.count(playerPosts) === 0) return []
  const [asked] = rows.list(posts, {}, { newestFirst: true, limit: 1 })
  return rows.list(heroes, { status: 'active' }).flatMap(({ id: heroId }) => {
    const own = rows
      .list(playerPosts, { heroId, joinedTo: null }, { newestFirst: true, limit: POSTS_SEARCHED })
      .filter(({ state }) => state !== 'dropped')
    const hasWritten =
      waiting.some(({ head }) => head.heroId === heroId) ||
      own.some(
        ({ realTime, answeredBy }) => answeredBy === null && realTime >= (asked?.realTime ?? 0),
      )
    const last = own.length > 0 ? Math.max(...own.map(({ writtenAt }) => writtenAt)) : undefined
    return hasWritten ? [] : { heroId, since: last ?? asked?.realTime ?? null }
  })
}

export function inboxOf(view: View): Inbox {
  const waiting = waitingPosts(view)
  return {
    waiting: waiting.map((post) => viewPost(view, post)),
    silent: silentIn(view, waiting),
    earlier: view.rows.count(playerPosts, { joinedTo: null }) - waiting.length,
  }
}

export function earlierPosts(view: View, limit: number): PlayerPost[] {
  const waiting = view.rows.count(playerPosts, { joinedTo: null, state: 'waiting' })
  return view.rows
    .list(playerPosts, { joinedTo: null }, { newestFirst: true, limit: limit + waiting })
    .filter(({ state }) => state !== 'waiting')
    .slice(0, limit)
    .map(({ id }) => viewPost(view, postOf(view, id)))
}
