import { MAIN_DRAFT } from '@api/story/desk'
import type { PostState } from '@api/story/inbox'
import type { SaveContext, View } from '@main/engine/context'
import { drafts, playerPosts } from '@main/store/schema'
import { deedsOf, freeRollsOf, postOf, waitingPosts, type Post } from './posts'

/** Every message is written, so that search follows a post that is dropped or brought back. */
export function setState(
  { rows }: SaveContext,
  { messages }: Post,
  state: PostState,
  answeredBy: string | null = null,
): void {
  for (const { id } of messages) rows.update(playerPosts, id, { state, answeredBy })
}

/**
 * The posts that one of the GM's answers, if it is copied now. One with a roll left to use goes on
 * waiting. With several drafts there is no telling whom this one is for, so only the settled count.
 */
export function answerableIds(view: View): string[] {
  const isSplit = view.rows.list(drafts).some(({ id }) => id !== MAIN_DRAFT)
  return waitingPosts(view)
    .filter((post) => post.head.heroId && freeRollsOf(view, post).length === 0)
    .filter((post) => !isSplit || deedsOf(view, post).length > 0)
    .map(({ head }) => head.id)
}

export function answerPosts(context: SaveContext, ids: string[], answerId: string): void {
  const still = new Set(ids)
  for (const post of waitingPosts(context))
    if (still.has(post.head.id) && freeRollsOf(context, post).length === 0)
      setState(context, post, 'answered', answerId)
}

export function unanswerPosts(context: SaveContext, answerId: string): void {
  for (const { id } of context.rows.list(playerPosts, { joinedTo: null, answeredBy: answerId }))
    setState(context, postOf(context, id), 'waiting')
}
