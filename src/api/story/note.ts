import { z } from 'zod'
import { query, save } from '@api/base/contract'
import { document, type DocNode } from '@api/base/document'
import { changesOf, id, name, shortText } from '@api/base/fields'
import type { Saved } from '@api/base/version'
import { QUEST_STATES, type QuestState } from '@api/play/quest'

export { QUEST_STATES }

export const MAX_TAGS = 50

export const NOTE_KINDS = ['note', 'npc', 'place', 'quest', 'handout'] as const
/** Notes of these kinds are listed in the atlas. */
export const SEATED_KINDS: readonly Note['kind'][] = ['npc', 'place', 'quest']

export interface Note {
  id: string
  title: string
  kind: (typeof NOTE_KINDS)[number]
  questState: QuestState
  /** Its levels are parted by `/`. */
  folder: string
  tags: string[]
  /** The players can read all but its secret blocks. */
  shared: boolean
  trashed: boolean
  /** It is in the trash only because its import is undone, and redo brings it back. */
  undone: boolean
}

export const noteFields = {
  title: name,
  kind: z.enum(NOTE_KINDS),
  questState: z.enum(QUEST_STATES),
  folder: shortText,
  tags: z.array(name).max(MAX_TAGS),
  shared: z.boolean(),
  trashed: z.boolean(),
  body: document,
}

export const noteApi = {
  'note.list': query('Every note, without its text', {}).returns<Note[]>(),
  'note.body': query('A note’s text, its references under their present names', {
    id,
  }).returns<DocNode>(),
  'note.backlinks': query('The notes that refer to something', { id }).returns<Note[]>(),
  'note.save': save(
    'Creates or changes a note under the caller’s id; no undo or retcon touches it',
    {
      id,
      changes: changesOf(noteFields),
      /** The body that the new one was made from. */
      base: document.optional(),
    },
  ).returns<Saved | null>(),
  'note.emptyTrash': save('Deletes the trashed notes for good, with their versions', {
    /** Only those thrown away by hand, or only those of undone imports. */
    only: z.enum(['discarded', 'undone']).optional(),
  }),
}
