import type { View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { chronicle, deeds, playerPosts } from '@main/store/schema'
import type { KeptBody } from '@main/store/schema/inbox'

export type MessageRow = Row<typeof playerPosts>

export interface Post {
  head: MessageRow
  /** The head, and those that are joined to it. */
  messages: MessageRow[]
}

export const byTime = (a: MessageRow, b: MessageRow): number => a.writtenAt - b.writtenAt

/** By the id of any of its messages. */
export function postOf({ rows }: View, id: string): Post {
  const head = rows.get(playerPosts, rows.get(playerPosts, id).joinedTo ?? id)
  return { head, messages: [head, ...rows.list(playerPosts, { joinedTo: head.id }).sort(byTime)] }
}

/** The oldest first. */
export const waitingPosts = (view: View): Post[] =>
  view.rows
    .list(playerPosts, { joinedTo: null, state: 'waiting' })
    .sort(byTime)
    .map(({ id }) => postOf(view, id))

export function bodyOf({ messages }: Post): KeptBody {
  const bodies = messages.map(({ body }) => body)
  const all = (part: 'text' | 'comment' | 'toGm' | 'aside') =>
    bodies.flatMap((body) => body[part] || []).join('\n')
  return {
    text: all('text'),
    comment: all('comment'),
    toGm: all('toGm'),
    aside: all('aside'),
    rolls: bodies.flatMap(({ rolls }) => rolls),
    unread: bodies.flatMap(({ unread }) => unread),
    mayBeTwo: bodies.some(({ mayBeTwo }) => mayBeTwo),
    isFolded: bodies.some(({ isFolded }) => isFolded),
  }
}

/** An edit may have come at any time since. */
export function cameBefore({ rows }: View, { messages }: Post, line: { id: string; at: number }) {
  return messages.every(({ former, afterEntry, at }) => {
    if (former || !afterEntry) return !former
    const last = rows.find(chronicle, afterEntry)
    if (last?.at !== line.at) return (last?.at ?? at) < line.at
    const ids = rows.list(chronicle, { at: line.at }).map(({ id }) => id)
    return ids.indexOf(afterEntry) < ids.indexOf(line.id)
  })
}

export const isUsed = ({ rows }: View, rollId: string): boolean => Boolean(rows.find(deeds, rollId))

export const freeRollsOf = (view: View, post: Post) =>
  bodyOf(post).rolls.filter(({ id, isWithdrawn }) => !isWithdrawn && !isUsed(view, id))

/** With those of its rolls that were used while they stood in another post. */
export function deedsOf({ rows }: View, post: Post) {
  const own = post.messages.flatMap(({ id }) => rows.list(deeds, { postId: id }))
  const byRoll = bodyOf(post).rolls.flatMap(({ id }) => rows.find(deeds, id) ?? [])
  return [
    ...new Map(
      [...own.filter(({ thing }) => thing), ...byRoll].map((deed) => [deed.id, deed]),
    ).values(),
  ]
}
