import { z } from 'zod'
import { command } from '@api/base/contract'
import {
  changesOf,
  id,
  level,
  name,
  optional,
  shortText,
  text,
  type Created,
} from '@api/base/fields'
import { MAX_MODIFIERS } from '@api/play/effect'
import { isNotation } from '@rules/dice/parse'
import { REFRESH_RULES } from '@rules/gekokujo/hero'
import { BONUS_STATS } from '@rules/gekokujo/stats'

const bonus = z
  .strictObject({
    stat: z.enum(BONUS_STATS),
    value: z.int().min(-9999).max(9999),
    skill: shortText.optional(),
    dice: z.string().trim().max(200).refine(isNotation, 'Not dice, such as 1d6+1').optional(),
  })
  .refine(
    ({ stat, dice }) => stat === 'damage' || (stat === 'eachRound') === Boolean(dice),
    '`dice` are what `eachRound` needs, and only `damage` can have them too',
  )

/** An effect's modifiers, with a line for each of its two kinds of dice. */
export const bonuses = z.array(bonus).max(MAX_MODIFIERS + 2)

const skillFields = { name, level, description: text, parentId: id.nullable() }

const abilityFields = {
  kind: z.enum(['spell', 'technique']),
  name,
  level: level.min(1),
  description: text,
  uses: level.nullable(),
}

export const newAbility = z.strictObject({
  ...abilityFields,
  description: text.default(''),
  uses: level.nullable().default(null),
})
export type NewAbility = z.output<typeof newAbility>

export const traitFields = { name, description: text, bonuses }
export const counterFields = {
  name,
  max: level,
  refresh: z.enum(REFRESH_RULES),
  level: level.nullable(),
}

/** The parts of a sheet, typed in as they are. Buying them with experience is `xp.buy`. */
export const skillApi = {
  'skill.add': command('Adds a skill', {
    heroId: id,
    ...optional(skillFields),
    name,
  }).returns<Created>(),
  'skill.edit': command('Changes a skill', { id, changes: changesOf(skillFields) }),
  'skill.remove': command('Deletes a skill with its features, spells and techniques', { id }),

  'ability.add': command('Binds a spell or technique to a skill or an item', {
    parentId: id,
    ...newAbility.shape,
  }).returns<Created>(),
  'ability.edit': command('Changes a spell or technique', {
    id,
    changes: changesOf(abilityFields),
  }),
  'ability.remove': command('Deletes a spell or technique', { id }),

  'trait.add': command('Adds a feature to a skill or, with no skill, an effect to the hero', {
    heroId: id,
    skillId: id.nullable().default(null),
    ...optional(traitFields),
    name,
  }).returns<Created>(),
  'trait.edit': command('Changes a feature or an effect', { id, changes: changesOf(traitFields) }),
  'trait.remove': command('Deletes a feature or an effect', { id }),

  'counter.add': command('Adds a counter', {
    heroId: id,
    ...optional(counterFields),
    name,
  }).returns<Created>(),
  'counter.edit': command('Changes a counter', { id, changes: changesOf(counterFields) }),
  'counter.remove': command('Deletes a counter', { id }),
}

export type SkillError = 'aboveParent' | 'skillLoop'
