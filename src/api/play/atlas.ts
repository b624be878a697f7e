import { z } from 'zod'
import { pictureHash } from '@api/base/picture'

/** What every person, faction and quest has. */
export interface AtlasRecord {
  id: string
  name: string
  /** The players know of it, and can read its public text. */
  known: boolean
  picture: string | null
}

/**
 * A note of the kind `npc` or `quest` is a record under its own id. Its name, its text and whether
 * it is known stay in the note, for `note.save` to change.
 */
export interface MayBeNote {
  inNote: boolean
}

export const recordFields = { known: z.boolean(), picture: pictureHash.nullable() }

export type AtlasError = 'keptInNote'
