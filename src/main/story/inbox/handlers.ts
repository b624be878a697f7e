import type { inboxApi } from '@api/story/inbox'
import type { Handlers } from '@main/engine/context'
import { answers, playerPosts } from '@main/store/schema'
import { setState } from './answering'
import { GM } from './authors'
import { carryOut } from './carrying-out'
import { join, setAuthor, split } from './mending'
import { quoteOf } from './pages'
import { paste } from './pasting'
import { postOf } from './posts'
import { proposalsFor } from './proposing'
import { earlierPosts, inboxOf } from './view'

export const inboxHandlers: Handlers<typeof inboxApi> = {
  'inbox.list': inboxOf,
  'inbox.earlier': (view, { limit }) => earlierPosts(view, limit),
  'inbox.quote': (view, { id, words }) => quoteOf(view, id, words),
  'inbox.proposals': proposalsFor,
  'inbox.carryOut': carryOut,

  'inbox.paste': (context, { text }) => paste(context, text),
  'inbox.edit'(context, { id, changes: { heroId, state, secret } }) {
    const post = postOf(context, id)
    if (heroId !== undefined) setAuthor(context, post, heroId)
    if (state) setState(context, post, state)
    if (secret !== undefined) context.rows.update(playerPosts, post.head.id, { secret })
  },
  'inbox.takeAsGm': (context, { id }) => setAuthor(context, postOf(context, id), GM),
  'inbox.split': (context, { id, line }) => split(context, postOf(context, id), line),
  'inbox.join': (context, { id }) => join(context, postOf(context, id)),
  'inbox.erase'(context, { id }) {
    for (const message of postOf(context, id).messages) context.rows.remove(playerPosts, message.id)
  },
  'inbox.askAgain'({ rows }, { requestId }) {
    if (rows.find(answers, requestId)) rows.remove(answers, requestId)
  },
}
