import type { View } from '@main/engine/context'
import type { Row, Where } from '@main/store/rows'
import { imports, notes } from '@main/store/schema'

/** Undo deletes no prose, so the notes of an undone import only go to the trash. */
export const isTrashed = ({ rows }: View, { trashed, importId }: Row<typeof notes>): boolean =>
  trashed || (importId !== null && !rows.find(imports, importId))

export const liveNotes = (view: View, where?: Where<typeof notes>): Row<typeof notes>[] =>
  view.rows.list(notes, where).filter((note) => !isTrashed(view, note))
