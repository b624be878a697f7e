import { refuse } from '@api/base/errors'
import { isTrashed } from '@main/base/note/trash'
import type { View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import {
  factions,
  foes,
  groups,
  heroes,
  notes,
  people,
  places,
  quests,
  rumours,
} from '@main/store/schema'

export type NoteRow = Row<typeof notes>

export function liveNote(view: View, id: string, kind?: NoteRow['kind']): NoteRow | undefined {
  const note = view.rows.find(notes, id)
  return note && !isTrashed(view, note) && note.kind === (kind ?? note.kind) ? note : undefined
}

/** Groups and heroes come last: they change with every march, and a list that read them is read again. */
function exists(view: View, id: string): boolean {
  const { rows } = view
  const isOwn = (row: object | undefined) => row !== undefined && !('inNote' in row && row.inNote)
  return (
    [places, people, factions, quests, rumours, foes].some((table) =>
      isOwn(rows.find(table, id)),
    ) ||
    liveNote(view, id) !== undefined ||
    [heroes, groups].some((table) => rows.find(table, id))
  )
}

/** An id as a query gives it: `null` while what it names is gone. */
export const living = (view: View, id: string | null): string | null =>
  id !== null && exists(view, id) ? id : null

export function requireLiving(view: View, ...ids: (string | null | undefined)[]): void {
  for (const id of ids) if (id && !exists(view, id)) refuse('notFound', { id })
}

/** A command cannot change what a note keeps, since no undo would bring that back. */
export function requireOutsideNote(
  { name, inNote }: { name: string; inNote: boolean },
  changes: object = { name },
): void {
  if (inNote && ('name' in changes || 'known' in changes)) refuse('keptInNote', { name })
}
