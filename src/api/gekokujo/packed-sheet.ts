import { z } from 'zod'
import { amount, level, name, optional, text } from '@api/base/fields'
import { sheetNote } from '@api/base/prose'
import { ATTRIBUTES } from '@rules/gekokujo/stats'
import { itemFields, itemPlace, quantity } from './item'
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

export const heroSheet = z.strictObject({
  game: z.literal('gekokujo'),
  name,
  note: sheetNote,
  attributes: z.partialRecord(z.enum(ATTRIBUTES), level.min(1)),
  ...optional({ ...buildFields, spentXp: amount, freeXp: amount }),
  skills: z.array(skill).max(MOST),
  items: z.array(sheetItem).max(MOST),
  effects: z.array(trait).max(MOST),
  counters: z.array(z.strictObject(counterFields)).max(MOST),
})

export type HeroSheet = z.output<typeof heroSheet>
