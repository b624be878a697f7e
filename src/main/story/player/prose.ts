import type { DocNode } from '@api/base/document'
import { paragraphsOf } from '@formats/document/tree'
import { makeText } from '@formats/document/writers'
import { hasPrivateTag, stretchesOf } from '@formats/forum/private-blocks'
import { withoutBlanks } from '@formats/handbook/blanks'
import { proseOf, richProseOf } from '@main/base/prose/handlers'
import type { QueryContext } from '@main/engine/context'
import { underPresentNames } from '../note/handlers'
import { openPartOf } from './world'

const openParagraphsOf = (text: string): DocNode[] =>
  paragraphsOf(
    stretchesOf(text)
      .flatMap(({ kind, source }) => (kind === 'open' ? source : []))
      .join(''),
  )

/** A thing's public notes, without what their writer meant for one player. */
export function publicNotesOf(context: QueryContext, ownerId: string): DocNode[] {
  const rich = richProseOf(context, ownerId, 'public')
  if (!rich) return openParagraphsOf(proseOf(context, ownerId, 'public'))
  const open = openPartOf(context, underPresentNames(context, rich))
  // A tag that was typed can begin and end anywhere, so only the plain reading can be cut by it.
  const text = makeText(open)
  return hasPrivateTag(text) ? openParagraphsOf(text) : withoutBlanks(open.content ?? [])
}
