import { z } from 'zod'
import { amount, name, optional } from '@api/base/fields'
import { sheetNote } from '@api/base/prose'
import { characterFields, MAX_PARTS, part } from './sheet'

export const characterSheet = z.strictObject({
  game: z.literal('kaminohikari'),
  name,
  note: sheetNote,
  purse: amount.optional(),
  ...optional(characterFields),
  /** A `skillId` or a `counterId` here is the name of that part. */
  parts: z.array(part).max(MAX_PARTS),
})

export type CharacterSheet = z.output<typeof characterSheet>
