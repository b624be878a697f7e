import { z } from 'zod'
import { command, query } from '@api/base/contract'
import {
  amount,
  changesOf,
  id,
  minutes,
  name,
  optional,
  shortText,
  text,
  type Created,
} from '@api/base/fields'
import { duration } from '@api/play/effect'
import { HERO_STATUSES, type Member } from '@api/play/roster'
import type { Roll } from '@rules/dice/roll'
import type { Duration } from '@rules/effect'
import { SKILL_USES, WEIGHTS, type Character, type Figure } from '@rules/kaminohikari/character'
import { CONDITION_KINDS, type Condition } from '@rules/kaminohikari/conditions'
import { BASES, CHARACTERISTICS, ELEMENTS, STYLE_NATURES } from '@rules/kaminohikari/elements'
import type { SheetWarning, Stats } from '@rules/kaminohikari/sheet'
import { STATS } from '@rules/kaminohikari/stats'
import { damageDice, eachRound, modifiers, working } from './working'
import type { Harm } from '@rules/kaminohikari/wounds'

export const MAX_SCORE = 99
export const MAX_PARTS = 300

/** A Kaminohikari sheet: a hero's, a foe's in the bestiary, or its copy in a fight. */
export interface CharacterView extends Character {
  id: string
  name: string
  stats: Stats
  /** What its wounds and conditions add to every need. */
  penalty: Figure
  warnings: SheetWarning[]
  /** By weapon, the skill that is named after it, which serves while it is given none. */
  namesakes: Record<string, string>
}

const score = z.int().min(0).max(MAX_SCORE)
const off = z.boolean().default(false)
const standing = {
  modifiers,
  damageDice: damageDice.unwrap().optional(),
  eachRound: eachRound.unwrap().optional(),
}
const works = working.optional()
const described = { name, description: text.default('') }

const partOf = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ kind: z.literal(kind), ...described, ...shape })

export const part = z.discriminatedUnion('kind', [
  partOf('skill', {
    level: score.default(1),
    broad: off,
    uses: z.array(z.enum(SKILL_USES)).max(SKILL_USES.length).default([]),
  }),
  partOf('perk', { ...standing, counterattack: off, blinds: z.boolean().optional() }),
  partOf('style', {
    level: score.default(1),
    nature: z.enum(STYLE_NATURES).default('wood'),
    magic: off,
    techniques: z
      .array(
        z.strictObject({ ...described, upgrades: score.default(0), counterattack: off, works }),
      )
      .max(MAX_SCORE)
      .default([]),
    works,
  }),
  partOf('weapon', {
    weight: z.enum(WEIGHTS).default('medium'),
    die: z.int().min(1).max(100).default(6),
    element: z.enum(ELEMENTS).default('earth'),
    basis: z.enum(BASES).default('agility'),
    skillId: id.nullable().default(null),
    reach: z.int().min(1).max(999).default(1),
    cuts: off,
    inHand: z.boolean().default(true),
    broken: z.boolean().optional(),
  }),
  partOf('armour', { dice: score.default(1), worn: z.boolean().default(true) }),
  partOf('ofuda', {
    lasting: off,
    count: amount.default(1),
    ...standing,
    /** The minutes that a point of energy lasts; without it, the clock takes none. */
    drain: minutes.min(1).nullish(),
    works,
    making: works,
  }),
  partOf('ritual', { minutes: minutes.min(1).default(60), works }),
  partOf('artifact', { attuned: off, ...standing, minutes: minutes.min(1).optional() }),
  partOf('counter', { count: amount.default(0) }),
])

export const characterFields = {
  characteristics: z.partialRecord(z.enum(CHARACTERISTICS), score),
  /** Makes it a short sheet; `null` makes it a full one. */
  elements: z.partialRecord(z.enum(ELEMENTS), score).nullable(),
  legs: score,
  bandages: amount,
  experience: amount,
}
const sheetFields = { name, player: shortText, portrait: id.nullable(), ...characterFields }

const note = shortText.default('')

/** An `id` here is that of a sheet, or of a token in a fight. */
export const sheetApi = {
  'character.list': query('The heroes, with their sheets worked out', {
    status: z.enum(HERO_STATUSES).optional(),
  }).returns<(CharacterView & Member)[]>(),
  'character.get': query('One sheet', { id }).returns<CharacterView>(),
  'character.create': command('Adds a hero to the party', {
    ...optional(sheetFields),
    name,
  }).returns<Created>(),
  'character.edit': command('Changes a sheet', {
    id,
    changes: changesOf({ ...sheetFields, minutesAwake: minutes }),
  }),
  'character.override': command('Overrides a value; `null` lifts it', {
    id,
    stat: z.enum(STATS),
    value: score.nullable(),
    reason: note,
  }),
  'character.addPart': command('Adds a skill, perk, style, weapon or the like', {
    id,
    part,
  }).returns<Created>(),
  'character.editPart': command('Changes the named fields of a part', {
    id,
    partId: id,
    changes: z.record(z.string().max(40), z.unknown()),
  }),
  'character.removePart': command('Deletes a part', { id, partId: id }),
  'character.givePart': command('Hands a thing, or some of a count, to another hero', {
    id,
    partId: id,
    toId: id,
    quantity: amount.min(1).optional(),
  }),
  'character.usePart': command('Spends an ofuda or its energy; begins a ritual, or abandons it', {
    id,
    partId: id,
  }),

  'character.letBleed': command('Leaves a hero’s bleeds to the clock, until they fell the hero', {
    id,
  }),

  'condition.add': command('Lays a condition', {
    id,
    kind: z.enum(CONDITION_KINDS),
    name: note,
    rank: score.min(1).optional(),
    modifiers,
    holderId: id.nullable().default(null),
    /** Without it, a daze, a stun, lying prone, higher ground and a hold end with the fight. */
    lasts: duration.optional(),
  }),
  'condition.remove': command('Lifts a condition', { id, conditionId: id }),
  'condition.faceFear': command(
    'Rolls against fear, which takes hold on a failure; the key is `roll`',
    { id, rank: score.min(1) },
  ),
}

export type SheetError = 'notUsable' | 'isDying' | 'isHelpless' | 'notBleeding'

export interface SheetEntries {
  condition: Pick<Condition, 'name' | 'rank'> & {
    who: string
    condition: Condition['kind']
    ended: boolean
    lasts?: Duration
  }
  /** A round of an effect; `closed` counts the wounds that it healed; `ofSheet` marks a perk or the like. */
  ticked: Harm & { who: string; name: string; roll: Roll; closed: number; ofSheet: boolean }
  ofuda: { who: string; name: string; left: number }
  ritual: { who: string; name: string; stage: 'begun' | 'abandoned' | 'complete'; minutes: number }
}
