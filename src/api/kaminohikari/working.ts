import { z } from 'zod'
import { amount, id, minutes, name } from '@api/base/fields'
import { duration, effectFieldsOf } from '@api/play/effect'
import { BASES, ELEMENTS, NATURES } from '@rules/kaminohikari/elements'
import { TARGETS } from '@rules/kaminohikari/stats'
import { ART_AIMS, ART_ROLLS, LAID_BY_ARTS, UPGRADES } from '@rules/kaminohikari/working'

export const MAX_ART_FIGURE = 99
export const MAX_REACH = 999
const figure = z.int().min(0).max(MAX_ART_FIGURE)

export const { modifiers, damageDice, eachRound } = effectFieldsOf(z.enum(TARGETS))

export const workingFields = {
  speed: figure,
  minutes,
  counterId: id.nullable(),
  spends: amount,
  roll: z.enum(ART_ROLLS),
  need: figure.min(1),
  basis: z.enum(BASES),
  skillId: id.nullable(),
  nature: z.enum(NATURES),
  aim: z.enum(ART_AIMS),
  reach: z.int().min(1).max(MAX_REACH),
  die: z.int().min(0).max(100),
  element: z.enum(ELEMENTS),
  cuts: z.boolean(),
  conditions: z
    .array(
      z.strictObject({
        kind: z.enum(LAID_BY_ARTS),
        rank: figure.min(1).optional(),
        lasts: duration.optional(),
      }),
    )
    .max(LAID_BY_ARTS.length),
  lasts: duration.nullable(),
  modifiers: modifiers.unwrap(),
  damageDice: damageDice.unwrap(),
  eachRound: eachRound.unwrap(),
  upgrade: z.enum(UPGRADES),
  backlash: damageDice.unwrap().optional(),
}

export const working = z.strictObject(workingFields)

export const artRef = z.strictObject({
  partId: id,
  /** The name of a technique of that style. */
  technique: name.optional(),
  /** The making of that ofuda, in place of its use. */
  making: z.boolean().optional(),
})
