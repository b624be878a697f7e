import { z } from 'zod'
import { id } from '@api/base/fields'
import { MAX_FOE_COUNT } from '@rules/tables/draw'

export const ENCOUNTER_KINDS = ['fight', 'other'] as const

export type EncounterKind = (typeof ENCOUNTER_KINDS)[number]

export { MAX_FOE_COUNT }

/** In a table's row, a count of `null` is the first number in the row's rolled text, or one. */
export const foeCounts = z
  .array(z.strictObject({ foeId: id, count: z.int().min(1).max(MAX_FOE_COUNT).nullable() }))
  .max(20)

export type FoeCount = z.output<typeof foeCounts>[number]
