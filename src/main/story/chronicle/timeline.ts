import type { ChronicleFilter } from '@api/base/chronicle'
import type { ParsedInput } from '@api/base/endpoints'
import type { FoldedPost, Timeline } from '@api/story/book'
import { readBy } from '@formats/document/audience'
import { makeText } from '@formats/document/writers'
import { lineOf } from '@main/base/chronicle/record'
import type { QueryContext, View } from '@main/engine/context'
import { documentOfPost } from '@main/store/post-document'
import { chronicle, playerPosts, posts } from '@main/store/schema'
import { postsInSessions } from '../book/contents'
import { nameOfAuthor } from '../inbox/authors'
import { bodyOf, postOf } from '../inbox/posts'

const OPENING = 400

function openingOf(whole: string): string {
  const text = whole.replace(/\s+/g, ' ')
  return text.length > OPENING ? text.slice(0, OPENING).replace(/ \S*$|$/, '…') : text
}

function foldedPlayerPost(view: View, id: string): FoldedPost {
  const post = postOf(view, id)
  const { text, comment, aside, toGm, rolls } = bodyOf(post)
  const opening = openingOf(
    text || rolls.map(({ line }) => line).join('; ') || comment || aside || toGm,
  )
  const { at, writtenAt: realTime } = post.head
  return { id, at, realTime, link: '', opening, author: nameOfAuthor(view, post.head) }
}

export function foldedPost(view: View, id: string): FoldedPost {
  const { rows } = view
  if (rows.find(playerPosts, id)) return foldedPlayerPost(view, id)
  const { at, realTime, link } = rows.get(posts, id)
  const document = documentOfPost(rows, id)
  const opening = openingOf(makeText(readBy(document, null)) || makeText(document))
  return { id, at, realTime, link, opening }
}

/** A post is open, is of the topic `story`, and is about whatever the entries that it told are. */
function postsPassing(context: QueryContext, filter: ChronicleFilter): string[] {
  const { secret, topic = 'story', sessionId, ...subjects } = filter
  if (secret || topic !== 'story') return []
  const { story } = context.finder
  const [named, ...more] = Object.values(subjects)
  const about =
    named &&
    new Set([...story.postsTelling(subjects), ...(more.length > 0 ? [] : story.postsNaming(named))])
  return postsInSessions(context)
    .filter(
      ({ id, session }) => (!sessionId || session?.id === sessionId) && (!about || about.has(id)),
    )
    .map(({ id }) => id)
}

export function timelineOf(
  context: QueryContext,
  { offset, limit, ...filter }: ParsedInput<'timeline.list'>,
): Timeline {
  const { rows, finder } = context
  const { total, items } = finder.story.timeline(
    filter,
    postsPassing(context, filter),
    offset,
    limit,
  )
  return {
    total,
    offset,
    items: items.map(({ id, isPost }) =>
      isPost ? foldedPost(context, id) : lineOf(rows.get(chronicle, id)),
    ),
  }
}
