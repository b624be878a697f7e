import type { DocNode } from '@api/base/document'
import { paragraphsOf } from '@formats/document/tree'
import { stretchesOf } from '@formats/forum/private-blocks'
import { proseOf } from '@main/base/prose/handlers'
import type { View } from '@main/engine/context'

/** A thing's public notes, without what their writer meant for one player. */
export const publicNotesOf = (view: View, ownerId: string): DocNode[] =>
  paragraphsOf(
    stretchesOf(proseOf(view, ownerId, 'public'))
      .flatMap(({ kind, source }) => (kind === 'open' ? source : []))
      .join(''),
  )
