import { z } from 'zod'
import { amount, level, name, optional, shortText, text } from '@api/base/fields'
import { sheetNote } from '@api/base/prose'
import { ATTRIBUTES } from '@rules/gekokujo/stats'
import { itemFields, itemPlace, quantity } from './item'
import { move } from './move'
import { buildFields } from './sheet'
import { counterFields, newAbility, traitFields } from './skill'

const MOST = 1000

const abilities = z.array(newAbility).max(MOST).default([])

const trait = z.strictObject(traitFields)

export const sheetItem = z.strictObject({
  ...optional({ ...itemFields, place: itemPlace, quantity }),
  name,
  abilities,
})

export type SheetItem = z.output<typeof sheetItem>

const skill = z.strictObject({
  name,
  level,
  description: text,
  /** The name of the skill that it is a branch of. */
  parent: name.nullable(),
  features: z.array(trait).max(MOST),
  abilities,
})

export type SheetSkill = z.output<typeof skill>

/** How an action works. Ids stay in their campaign, so its skills and its counter go by name. */
const sheetAction = z.strictObject({
  kind: z.enum(['weapon', 'unarmed', 'spell', 'technique', 'consumable']),
  /** Empty for the fist. */
  name: shortText,
  move,
  attackSkills: z.array(name).max(MOST),
  saveSkills: z.array(name).max(MOST),
  counter: name.nullable(),
})

export type SheetAction = z.output<typeof sheetAction>

export const heroSheet = z.strictObject({
  game: z.literal('gekokujo'),
  name,
  note: sheetNote,
  purse: amount.optional(),
  attributes: z.partialRecord(z.enum(ATTRIBUTES), level.min(1)),
  ...optional({ ...buildFields, spentXp: amount, freeXp: amount }),
  /** Set where `spentXp` only stands for this level. A hero who has the level keeps their own. */
  level: level.optional(),
  skills: z.array(skill).max(MOST),
  items: z.array(sheetItem).max(MOST),
  effects: z.array(trait).max(MOST),
  counters: z.array(z.strictObject(counterFields)).max(MOST),
  actions: z.array(sheetAction).max(MOST).optional(),
})

export type HeroSheet = z.output<typeof heroSheet>
