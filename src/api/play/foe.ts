import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { changesOf, id, name, optional, rating, type Created } from '@api/base/fields'
import { FOE_GLYPHS, type Glyph } from '@api/base/glyphs'
import { statBlockChanges } from '@api/gekokujo/move'
import type { StatBlock } from '@rules/gekokujo/fighter'

export interface Foe {
  id: string
  name: string
  tags: string[]
  rating: number | null
  glyph: Glyph
  /** `null` in a game whose foes all have sheets. */
  block: StatBlock | null
  /** Its full sheet, which is edited as a hero's is. */
  sheetId: string | null
}

export const foeFields = {
  name,
  tags: z.array(name).max(30),
  rating: rating.nullable(),
  glyph: z.enum(FOE_GLYPHS),
  block: statBlockChanges,
}

export const foeApi = {
  'foe.list': query('The bestiary', {}).returns<Foe[]>(),
  'foe.create': command('Adds a foe to the bestiary', {
    ...optional(foeFields),
    name,
  }).returns<Created>(),
  'foe.edit': command('Changes a foe; those already in a fight stay as they are', {
    id,
    changes: changesOf(foeFields),
  }),
  'foe.remove': command('Deletes a foe from the bestiary', { id }),
}
