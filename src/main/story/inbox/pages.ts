import type { DocNode } from '@api/base/document'
import { refuse } from '@api/base/errors'
import type { KeptRoll } from '@api/story/inbox'
import { block, bold, list, paragraph, paragraphsOf } from '@formats/document/tree'
import type { View } from '@main/engine/context'
import { heroes } from '@main/store/schema'
import type { Translator } from '@wording/base/translator'
import { INBOX_PHRASES } from '@wording/story/inbox'
import { authorOf, nameOfAuthor } from './authors'
import { bodyOf, postOf } from './posts'

export const listOfRolls = (rolls: KeptRoll[]): DocNode | null =>
  list(rolls.filter(({ isWithdrawn }) => !isWithdrawn).map(({ line }) => [line]))

/** All of a player's post, for the GM. */
export function pageOfPlayerPost(view: View, translator: Translator, id: string): DocNode {
  const post = postOf(view, id)
  const { text, comment, aside, toGm, rolls } = bodyOf(post)
  const forGm = [aside, toGm && `${translator.say(INBOX_PHRASES.toGm)} ${toGm}`].flatMap(
    paragraphsOf,
  )
  return block('doc', [
    paragraph(bold(authorOf(view, translator, post.head))),
    ...paragraphsOf(text),
    listOfRolls(rolls),
    ...paragraphsOf(comment),
    ...forGm,
  ])
}

const squeezed = (text: string) => text.replace(/\s+/g, ' ').trim()

/** Words that are not in the open text are never quoted, whatever the GM has selected. */
export function quoteOf(view: View, id: string, words: string): DocNode[] {
  const post = postOf(view, id)
  const { text, comment } = bodyOf(post)
  const isPart =
    words.trim() && [text, comment].some((each) => squeezed(each).includes(squeezed(words)))
  const paragraphs = paragraphsOf(isPart ? words : text || comment)
  if (paragraphs.length === 0) refuse('nothingToQuote')
  const name = nameOfAuthor(view, post.head)
  const quote = block('blockquote', [name !== '' && paragraph(bold(name)), ...paragraphs])
  const hero = view.rows.find(heroes, post.head.heroId ?? '')
  const readers = hero ? [{ id: hero.id, name: hero.name }] : []
  return [post.head.secret ? block('private', [quote], { readers }) : quote]
}
