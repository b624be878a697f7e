import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { id, minutes, shortText } from '@api/base/fields'
import type { Roll } from '@rules/dice/roll'
import type { Figure } from '@rules/kaminohikari/character'
import { CONSEQUENCES, type Consequence } from '@rules/kaminohikari/consequences'
import { BODY_PARTS, type BodyPart } from '@rules/kaminohikari/location'
import { SEVERITIES, type Harm, type Severity } from '@rules/kaminohikari/wounds'

const off = z.boolean().default(false)
const place = z.enum(BODY_PARTS).nullable().default(null)
const note = shortText.default('')

/** What can be done about a bleed now. */
export interface Care {
  inRounds: boolean
  /** In this round. */
  hasBled: boolean
  isBandaged: boolean
  /** Who is at hand and free to bandage it, from the one with the most bandages. */
  healers: { id: string; name: string }[]
}

/** An `id` here is that of a sheet, or of a token in a fight. */
export const woundsApi = {
  'wound.care': query('Who could bandage a bleed', { id, bleedId: id }).returns<Care>(),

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
  'wound.judge': command('Says what else a wound does; `null` is nothing', {
    id,
    index: z.int().min(0),
    consequence: z.enum(CONSEQUENCES).nullable(),
    /** What is dropped; by default the weapon in use. */
    weaponId: id.optional(),
  }),
  'wound.heal': command('Takes a wound off the list', { id, index: z.int().min(0) }),
  'wound.setHealing': command('Lets a hero’s wound heal after so many minutes; `null` is never', {
    id,
    index: z.int().min(0),
    after: minutes.min(1).nullable(),
  }),
  'wound.setDying': command('Fells someone, or brings them back from dying', {
    id,
    dying: z.boolean(),
  }),
  'wound.bleed': command(
    'Rolls a round of bleeding, in a fight this round’s; the key of its dice is the bleed’s id',
    {
      id,
      bleedId: id,
    },
  ),
  'wound.stanch': command(
    'Stops a bleed on the GM’s word, or with bandages, which in a fight is a round’s work',
    {
      id,
      bleedId: id,
      withBandages: off,
      /** By default they bandage themselves. */
      healerId: id.optional(),
    },
  ),

  'condition.recover': command(
    'Rolls a condition’s way out, in a fight once a round; the key of its dice is its id',
    {
      id,
      conditionId: id,
    },
  ),
}

export type WoundError =
  | 'noBandages'
  | 'noWayOut'
  | 'alreadyBled'
  | 'alreadyTried'
  | 'alreadyBandaged'
  | 'endsByItself'
  | 'patientTooFar'
  | 'cannotBandage'

/** What a hit will roll: so many dice of so many sides, and the dice that effects add. */
export interface Damage {
  dice: Figure
  die: number
  extra: { name: string; dice: string }[]
}

export interface Injury extends Harm {
  damage: number
  part: BodyPart | null
  bleeds: boolean
}

/** None tells a foe's threshold. */
export interface WoundEntries {
  injured: Injury & { who: string; note: string }
  wounded: Harm & { who: string; note: string }
  impaired: { who: string; consequence: Consequence; weapon: string; ended: boolean }
  healed: { who: string; severity: Severity | 'dying' }
  bled: Harm & { who: string; roll: Roll }
  bandaged: { who: string; by: string | null; done: number; needed: number }
}
