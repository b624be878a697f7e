import type { BookPage } from '@api/story/book'
import { block } from '@formats/document/tree'
import type { View } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import { documentOfPost } from '@main/store/post-document'
import { playerPosts, posts } from '@main/store/schema'
import { bodyOfTold } from '../handbook/story'
import { pageOfPlayerPost } from '../inbox/pages'
import { toldPlayerPost } from '../player/replies'
import { toldPost } from '../player/story'

/** The players' edition is made from their projection, as the story in their handbook is. */
export function pageOf(
  view: View,
  formatters: Formatters,
  id: string,
  forPlayers: boolean,
): BookPage {
  if (view.rows.find(playerPosts, id)) {
    const write = forPlayers ? toldPlayerPost : pageOfPlayerPost
    return { link: '', document: write(view, formatters.translator, id) }
  }
  if (!forPlayers)
    return { link: view.rows.get(posts, id).link, document: documentOfPost(view.rows, id) }
  const told = toldPost(view, id)
  return { link: told.link, document: block('doc', bodyOfTold(formatters, told)) }
}
