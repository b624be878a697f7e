import { MAIN_DRAFT } from '@api/story/desk'
import { PLACES, proseOwnerOf } from '@api/story/post'
import type { View } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import { chronicle, playerPosts, posts } from '@main/store/schema'
import { BOOK_PHRASES } from '@wording/story/book'
import { INBOX_PHRASES } from '@wording/story/inbox'
import { authorOf } from '../inbox/authors'
import { draftOf } from '../post/desk/drafts'
import type { Thing } from './things'

/** The entry, post or draft that a found row is, if it is one. Nothing refers to these by name. */
export function writingOf(
  view: View,
  { translator, dates }: Formatters,
  table: string,
  id: string,
): Thing | undefined {
  const say = translator.using(BOOK_PHRASES)
  if (table === 'chronicle')
    return { kind: 'entry', id, title: dates.moment(view.rows.get(chronicle, id).at) }
  if (table === 'posts')
    return {
      kind: 'post',
      id,
      title: say('postOf', { when: dates.moment(view.rows.get(posts, id).at) }),
    }
  if (table === 'player_posts') {
    const post = view.rows.get(playerPosts, id)
    const [name, when] = [authorOf(view, translator, post), dates.moment(post.at)]
    return { kind: 'post', id, title: translator.say(INBOX_PHRASES.postBy, { name, when }) }
  }
  // The words that were saved for `post.draft` show in the main draft.
  const isCarried = table === 'prose' && PLACES.some((place) => proseOwnerOf(place) === id)
  if (table !== 'drafts' && !isCarried) return undefined
  const draft = draftOf(view, isCarried ? MAIN_DRAFT : id)
  return {
    kind: 'draft',
    id: draft.id,
    title: [say('draft'), draft.name].filter(Boolean).join(': '),
  }
}
