import { z } from 'zod'
import { command } from '@api/base/contract'
import { id, shortText } from '@api/base/fields'
import type { Roll } from '@rules/dice/roll'
import { BODY_PARTS, type BodyPart } from '@rules/kaminohikari/location'
import { SEVERITIES, type Harm, type Severity } from '@rules/kaminohikari/wounds'

const off = z.boolean().default(false)
const place = z.enum(BODY_PARTS).nullable().default(null)
const note = shortText.default('')

/** An `id` here is that of a sheet, or of a token in a fight. */
export const woundsApi = {
  'wound.hit': command('Judges damage against the threshold', {
    id,
    damage: z.int().min(0).max(9999),
    part: place,
    bleeds: off,
    note,
  }),
  'wound.add': command('Adds a wound by hand', {
    id,
    severity: z.enum(SEVERITIES),
    part: place,
    note,
  }),
  'wound.heal': command('Takes a wound off the list', { id, index: z.int().min(0) }),
  'wound.setDying': command('Fells someone, or brings them back from dying', {
    id,
    dying: z.boolean(),
  }),
  'wound.bleed': command('Rolls a round of bleeding; the key of its dice is the bleed’s id', {
    id,
    bleedId: id,
  }),
  'wound.stanch': command('Stops a bleed at once, with bandages or without', {
    id,
    bleedId: id,
    withBandages: off,
  }),

  'condition.recover': command('Rolls a condition’s way out; the key of its dice is its id', {
    id,
    conditionId: id,
  }),
}

export type WoundError = 'noBandages' | 'noWayOut'

export interface Injury extends Harm {
  damage: number
  part: BodyPart | null
  bleeds: boolean
}

/** None tells a foe's threshold. */
export interface WoundEntries {
  injured: Injury & { who: string; note: string }
  wounded: Harm & { who: string; note: string }
  healed: { who: string; severity: Severity | 'dying' }
  bled: Harm & { who: string; roll: Roll }
  bandaged: { who: string; by: string | null; done: number; needed: number }
}
