import type { SaveContext, View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { answers, heroes, playerPosts, requests } from '@main/store/schema'
import type { MessageRow, Post } from './posts'

type Request = Row<typeof requests>

/** A post closes a request by whose it is now, so mending its author moves that too. */
function answersTo({ rows }: View, { id, heroId }: Request): MessageRow[] {
  return (rows.find(answers, id)?.postIds ?? []).flatMap((postId) => {
    const message = rows.find(playerPosts, postId)
    const head = message?.joinedTo ? rows.find(playerPosts, message.joinedTo) : message
    const isTheirs = head?.heroId && head.heroId === (heroId ?? head.heroId)
    return isTheirs && head.state !== 'dropped' ? head : []
  })
}

/** One that is for everyone stays open until every active hero has written. */
function isClosed(view: View, request: Request): boolean {
  const answered = new Set(answersTo(view, request).map(({ heroId }) => heroId))
  return (
    answered.size > 0 &&
    (request.heroId !== null ||
      view.rows.list(heroes, { status: 'active' }).every(({ id }) => answered.has(id)))
  )
}

export const openRequests = (view: View): Request[] =>
  view.rows.list(requests).filter((request) => !isClosed(view, request))

export function requestsAnsweredBy(view: View, { head, messages }: Post): Request[] {
  const ids = new Set(messages.map(({ id }) => id))
  return view.rows
    .list(answers)
    .filter(({ postIds }) => postIds.some((id) => ids.has(id)))
    .flatMap(({ id }) => view.rows.find(requests, id) ?? [])
    .filter((request) => answersTo(view, request).some(({ id }) => id === head.id))
}

/** New messages answer the requests that are open as they come. */
export function noteAnswers(context: SaveContext, postIds: string[]): void {
  for (const { id } of postIds.length > 0 ? openRequests(context) : []) {
    const earlier = context.rows.find(answers, id)?.postIds
    if (earlier) context.rows.update(answers, id, { postIds: [...earlier, ...postIds] })
    else context.rows.insert(answers, { id, postIds })
  }
}

/** What is cut off a message came with it. */
export function shareAnswers({ rows }: SaveContext, wholeId: string, partId: string): void {
  for (const { id, postIds } of rows.list(answers))
    if (postIds.includes(wholeId)) rows.update(answers, id, { postIds: [...postIds, partId] })
}
