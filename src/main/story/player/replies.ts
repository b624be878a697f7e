import type { DocNode } from '@api/base/document'
import { block, bold, paragraph, paragraphsOf } from '@formats/document/tree'
import type { View } from '@main/engine/context'
import type { Translator } from '@wording/base/translator'
import { authorOf } from '../inbox/authors'
import { listOfRolls } from '../inbox/pages'
import { bodyOf, postOf, type MessageRow } from '../inbox/posts'

/** One that is nobody's yet may be anything that was on the clipboard. */
export const isOpenPlayerPost = ({ secret, heroId, state, joinedTo }: MessageRow): boolean =>
  !secret && heroId !== null && state !== 'dropped' && joinedTo === null

/** A player's post as every player read it: its story and its open rolls, and nothing else. */
export function toldPlayerPost(view: View, translator: Translator, id: string): DocNode {
  const post = postOf(view, id)
  const { text, rolls } = bodyOf(post)
  const open = [...paragraphsOf(text), listOfRolls(rolls.filter(({ isSecret }) => !isSecret))]
  const isTold = isOpenPlayerPost(post.head) && open.some(Boolean)
  return block(
    'doc',
    isTold ? [paragraph(bold(authorOf(view, translator, post.head))), ...open] : [],
  )
}
