import type { bookApi } from '@api/story/book'
import type { Handlers } from '@main/engine/context'
import { formattersOf } from '@main/engine/current-campaign'
import { posts } from '@main/store/schema'
import { foldedPost, timelineOf } from '../chronicle/timeline'
import { contentsOf } from './contents'
import { pageOf } from './pages'

export const bookHandlers: Handlers<typeof bookApi> = {
  'timeline.list': timelineOf,
  'timeline.offsetOf': ({ finder }, { id }) => finder.story.offsetOf(id),
  'timeline.latest'(context) {
    const [last] = context.rows.list(posts, {}, { newestFirst: true, limit: 1 })
    return {
      post: last ? foldedPost(context, last.id) : null,
      workedAt: context.finder.story.lastWork() || null,
    }
  },
  'book.contents': (context, { forPlayers }) => contentsOf(context, forPlayers),
  'book.page': (context, { id, forPlayers, language }) =>
    pageOf(context, formattersOf(context, language), id, forPlayers),
}
