import { z } from 'zod'
import { changesOf, id, level, name, shortText, text } from '@api/base/fields'
import { duration } from '@api/play/effect'
import { DAMAGE_KINDS } from '@rules/gekokujo/damage'
import { FIGHT_STATS, SAVE_KINDS, UNSKILLED } from '@rules/gekokujo/fighter'
import { ATTRIBUTES } from '@rules/gekokujo/stats'
import { bonuses } from './skill'

export const MAX_STAT = 99_999

const modifier = z.int().min(-999).max(999).default(0)
const skillIds = z.array(id).max(20).default([])
/** Empty for none. */
const dice = z.string().trim().max(200).default('')

export const skillset = z.strictObject({
  skillIds,
  attribute: z.enum(ATTRIBUTES).default(UNSKILLED.attribute),
  modifier,
})

export const effect = z.strictObject({
  name,
  description: text.default(''),
  bonuses: bonuses.default([]),
  attack: modifier,
  damage: modifier,
  actions: z.int().min(-9).max(9).default(0),
  hpPerRound: dice,
  rounds: level.min(1).nullable().default(1),
  /** In place of `rounds`. */
  lasts: duration.optional(),
})

export const move = z.strictObject({
  attack: skillset.nullable().default(null),
  dice,
  kind: z.enum([...DAMAGE_KINDS, 'healing']).default('physical'),
  save: z
    .strictObject({ kind: z.enum(SAVE_KINDS), skillIds, modifier })
    .nullable()
    .default(null),
  effect: effect.nullable().default(null),
  cost: z
    .strictObject({
      actions: z.int().min(0).max(9).default(1),
      /** `mythic` or `counter/<id>`. */
      pool: shortText.nullable().default(null),
      amount: level.min(1).default(1),
    })
    .optional(),
})

export const statBlockChanges = changesOf({
  level,
  stats: z.partialRecord(z.enum(FIGHT_STATS), z.int().min(0).max(MAX_STAT)),
  moves: z.array(move.extend({ name, uses: level.min(1).nullable().default(null) })).max(30),
})
