import type { Audience } from '@api/base/prose'
import { makeText } from '@formats/document/writers'
import { notesOf, richProseOf } from '@main/base/prose/handlers'
import type { QueryContext } from '@main/engine/context'
import { openPartOf } from '../player/world'

/**
 * A thing's notes as plain text for another campaign, where no reference could hide a name. A
 * passage that the players do not read whole goes to the secret notes in full.
 */
export function plainNotesOf(context: QueryContext, ownerId: string): Record<Audience, string> {
  const [notes, rich] = [notesOf(context, ownerId), richProseOf(context, ownerId, 'public')]
  if (!rich) return notes
  const passages = (rich.content ?? []).map((passage) => ({
    whole: makeText(passage),
    open: makeText(openPartOf(context, { type: 'doc', content: [passage] })),
  }))
  const withheld = passages.flatMap(({ whole, open }) => (whole === open ? [] : whole))
  return {
    public: passages.map(({ open }) => open).join('\n'),
    secret: [notes.secret, ...withheld].filter(Boolean).join('\n'),
  }
}
