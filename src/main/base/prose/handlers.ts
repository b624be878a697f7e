import type { DocNode } from '@api/base/document'
import {
  AUDIENCES,
  CHRONICLE_DRAFT,
  type Audience,
  type proseApi,
  type Texts,
} from '@api/base/prose'
import type { Handlers, View } from '@main/engine/context'
import { columnsOfProse } from '@main/store/rich-prose'
import type { Writer } from '@main/store/rows'
import { prose } from '@main/store/schema'
import { beforeOverwriting } from '../version/keeping'
import { documentOfProse } from '../version/passages'

const idOf = (ownerId: string, audience: Audience) => `${ownerId}/${audience}`

export const proseOf = ({ rows }: View, ownerId: string, audience: Audience): string =>
  rows.find(prose, idOf(ownerId, audience))?.text ?? ''

/** `null` where the notes are plain lines. */
export const richProseOf = ({ rows }: View, ownerId: string, audience: Audience): DocNode | null =>
  rows.find(prose, idOf(ownerId, audience))?.document ?? null

export const documentOf = (view: View, ownerId: string, audience: Audience): DocNode =>
  richProseOf(view, ownerId, audience) ?? documentOfProse(proseOf(view, ownerId, audience))

// Notes outlive their owner, so that undoing a deletion finds them again.
export function saveProse(
  rows: Writer,
  { ownerId, audience, text }: { ownerId: string; audience: Audience; text: string | DocNode },
): void {
  const [id, columns] = [idOf(ownerId, audience), columnsOfProse(audience, text)]
  if (rows.find(prose, id)) rows.update(prose, id, columns)
  else rows.insert(prose, { id, ownerId, audience, ...columns })
}

export const notesOf = (view: View, ownerId: string): Record<Audience, string> => ({
  public: proseOf(view, ownerId, 'public'),
  secret: proseOf(view, ownerId, 'secret'),
})

/** For a command, whose replay must leave alone what the GM has written since. */
export function addProse(rows: Writer, ownerId: string, notes: Texts = {}): void {
  for (const audience of AUDIENCES) {
    const text = notes[audience]
    if (text && !rows.find(prose, idOf(ownerId, audience)))
      saveProse(rows, { ownerId, audience, text })
  }
}

type PlainApi = Pick<typeof proseApi, 'prose.get' | 'prose.save'>

/** Rich notes name things of every room, so `story` handles those. */
export const proseHandlers: Handlers<PlainApi> = {
  'prose.get': (view, { ownerId }) => notesOf(view, ownerId),

  'prose.save'(context, { base, ...note }) {
    const { ownerId, audience, text } = note
    const stored = proseOf(context, ownerId, audience)
    const rich = richProseOf(context, ownerId, audience)
    // Words that are sent back as they were read leave their formatting and references alone.
    const asDocument = (words: string) => (rich && words === stored ? rich : documentOfProse(words))
    // The chronicle's draft is emptied by every line that is written, and those are kept there.
    const saved =
      ownerId === CHRONICLE_DRAFT && base === stored
        ? { clashed: false }
        : beforeOverwriting(
            context,
            { ownerId, part: audience },
            {
              stored: asDocument(stored),
              next: asDocument(text),
              base: base === undefined ? base : asDocument(base),
            },
          )
    if (!saved?.clashed && !(rich && text === stored)) saveProse(context.rows, note)
    return saved
  },
}
