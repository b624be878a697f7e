import type { ParsedInput } from '@api/base/endpoints'
import { AUDIENCES, CHRONICLE_DRAFT, type Audience, type proseApi } from '@api/base/prose'
import type { Handlers, View } from '@main/engine/context'
import type { Writer } from '@main/store/rows'
import { prose } from '@main/store/schema'
import { beforeOverwriting } from '../version/keeping'
import { documentOfProse } from '../version/passages'

const idOf = (ownerId: string, audience: Audience) => `${ownerId}/${audience}`

export const proseOf = ({ rows }: View, ownerId: string, audience: Audience): string =>
  rows.find(prose, idOf(ownerId, audience))?.text ?? ''

// Notes outlive their owner, so that undoing a deletion finds them again.
export function saveProse(rows: Writer, note: Omit<ParsedInput<'prose.save'>, 'base'>): void {
  const id = idOf(note.ownerId, note.audience)
  if (rows.find(prose, id)) rows.update(prose, id, { text: note.text })
  else rows.insert(prose, { id, ...note })
}

export const notesOf = (view: View, ownerId: string): Record<Audience, string> => ({
  public: proseOf(view, ownerId, 'public'),
  secret: proseOf(view, ownerId, 'secret'),
})

/** For a command, whose replay must leave alone what the GM has written since. */
export function addProse(rows: Writer, ownerId: string, notes: Record<Audience, string>): void {
  for (const audience of AUDIENCES) {
    if (notes[audience] && !rows.find(prose, idOf(ownerId, audience)))
      saveProse(rows, { ownerId, audience, text: notes[audience] })
  }
}

export const proseHandlers: Handlers<typeof proseApi> = {
  'prose.get': (view, { ownerId }) => notesOf(view, ownerId),

  'prose.save'(context, { base, ...note }) {
    const { ownerId, audience, text } = note
    const stored = proseOf(context, ownerId, audience)
    // The chronicle's draft is emptied by every line that is written, and those are kept there.
    const saved =
      ownerId === CHRONICLE_DRAFT && base === stored
        ? { clashed: false }
        : beforeOverwriting(
            context,
            { ownerId, part: audience },
            {
              stored: documentOfProse(stored),
              next: documentOfProse(text),
              base: base === undefined ? base : documentOfProse(base),
            },
          )
    if (!saved?.clashed) saveProse(context.rows, note)
    return saved
  },
}
