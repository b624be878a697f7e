import { ATTRIBUTES } from '@rules/gekokujo/stats'
import { z } from 'zod'
import { characterFields, MAX_PARTS, part } from '@api/kaminohikari/sheet'
import { amount, level, LIMITS, name, optional, text } from '@api/base/fields'
import { buildFields } from '@api/gekokujo/sheet'
import { itemFields, itemPlace, quantity } from '@api/gekokujo/item'
import { counterFields, newAbility, traitFields } from '@api/gekokujo/skill'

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

/** Goes to the hero's secret notes. */
const note = z.string().max(LIMITS.prose).default('')

const heroSheet = z.strictObject({
  game: z.literal('gekokujo'),
  name,
  note,
  attributes: z.partialRecord(z.enum(ATTRIBUTES), level.min(1)),
  ...optional({ ...buildFields, spentXp: amount, freeXp: amount }),
  skills: z.array(skill).max(MOST),
  items: z.array(sheetItem).max(MOST),
  effects: z.array(trait).max(MOST),
  counters: z.array(z.strictObject(counterFields)).max(MOST),
})
export type HeroSheet = z.output<typeof heroSheet>

const characterSheet = z.strictObject({
  game: z.literal('kaminohikari'),
  name,
  note,
  ...optional(characterFields),
  /** A weapon's `skillId` is the name of the skill. */
  parts: z.array(part).max(MAX_PARTS),
})
export type CharacterSheet = z.output<typeof characterSheet>

/** A sheet apart from any campaign: no ids, and nothing of how its hero is doing. */
export const sheet = z.discriminatedUnion('game', [heroSheet, characterSheet])
export type Sheet = z.output<typeof sheet>
