import { z } from 'zod'
import { command, query } from '@api/base/contract'
import {
  amount,
  changesOf,
  id,
  level,
  minutes,
  name,
  optional,
  shortText,
  text,
  type Created,
  type Named,
} from '@api/base/fields'
import { payer } from '@api/play/town'
import type { Funds } from '@rules/crusade/prices'
import { QUALITIES, type Quality } from '@rules/gekokujo/item'
import { bond, itemBasics } from './item'
import { approach, type CheckOdds, type CheckResult, type Figure } from './rolls'
import { bonuses, newAbility } from './skill'

export interface PartView extends Named {
  kind: 'material' | 'form'
  cost: number
  precious: boolean
}

export interface QualityQuote {
  quality: Quality
  difficulty: Figure
  odds: CheckOdds
  needsPenalty: boolean
  canBond: boolean
}

export interface Supplies {
  /** Of the common materials, bought after the fact. */
  cost: number
  /** Precious ones must be found. */
  scarceIds: string[]
  /** The place where tools are at hand, or else the hero's own. */
  tools: { kind: 'place' | 'item'; name: string } | null
  funds: Funds
}

export interface EnchantQuote {
  /** For an item being forged these are the least and the most, since its level is yet to be rolled. */
  difficulty: Figure
  hardest: Figure
  odds: CheckOdds
  levelAfter: number
}

export type LessonWarning =
  | { kind: 'aboveParent'; parent: string; limit: number }
  | { kind: 'noCasts' | 'known' | 'raises'; level: number }
  | { kind: 'mindFull'; limit: number }

export interface TaskView {
  id: string
  heroId: string
  hero: string
  subject: string
  endsAt: number
}

export interface Crafted {
  craft: CheckResult
  enchant: CheckResult | null
  /** The id that the item has, or will have once the work is done; `null` after a failure. */
  itemId: string | null
}

const parts = z.array(id).max(30)

const enchanting = z.strictObject({
  spellId: id,
  approach,
  effect: text.default(''),
  bonuses: bonuses.default([]),
  spendCast: z.boolean().default(false),
})
export type Enchanting = z.output<typeof enchanting>

export const craftOrder = z.strictObject({
  materialIds: parts,
  formIds: parts,
  quality: z.enum(QUALITIES),
  approach,
  item: z.strictObject({ ...optional(itemBasics), name }),
  /** Paid for materials, whatever comes of the work; by default from the treasury. */
  cost: amount.default(0),
  payer: payer.optional(),
  /** Enchanting while forging; if both checks succeed the item is an artifact. */
  enchanting: enchanting.optional(),
  powers: text.default(''),
  bond: bond.nullable().default(null),
})
export type CraftOrder = z.output<typeof craftOrder>

export const lesson = z.strictObject({ skillId: id, ability: newAbility })
export type Lesson = z.output<typeof lesson>

const improvement = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('growDie'), index: z.int().min(0) }),
  z.strictObject({ kind: z.literal('addDie') }),
  z.strictObject({ kind: z.literal('resistance') }),
  z.strictObject({ kind: z.literal('property'), name }),
])

const partFields = { name, cost: level, precious: z.boolean() }

export const workshopApi = {
  'workshop.parts': query('The material and form tables', {}).returns<PartView[]>(),
  'workshop.addPart': command('Adds a material or a form', {
    kind: z.enum(['material', 'form']),
    ...partFields,
    precious: z.boolean().default(false),
  }).returns<Created>(),
  'workshop.editPart': command('Changes a material or a form', {
    id,
    changes: changesOf(partFields),
  }),
  'workshop.removePart': command('Deletes a material or a form', { id }),

  'workshop.quote': query('The difficulty and the chance at every quality', {
    heroId: id,
    materialIds: parts,
    formIds: parts,
    approach,
    magical: z.boolean().default(false),
  }).returns<QualityQuote[]>(),
  'workshop.supplies': query('What materials would cost a hero, and whether tools are at hand', {
    heroId: id,
    materialIds: parts,
  }).returns<Supplies>(),
  'workshop.craft': command('Makes an item; the keys of its dice are `craft` and `enchant`', {
    heroId: id,
    ...craftOrder.shape,
    /** With 0 the item is ready at once; otherwise when the clock gets there. */
    minutes: minutes.default(0),
  }).returns<Crafted>(),
  'workshop.improve': command('Spends one crafting point of an item', { itemId: id, improvement }),

  'workshop.quoteEnchantment': query('The odds of enchanting an item, or one being forged', {
    heroId: id,
    itemId: id.nullable(),
    spellId: id,
    approach,
    /** With no item: the forging that it goes with. */
    forging: z
      .strictObject({ materialIds: parts, formIds: parts, quality: z.enum(QUALITIES), approach })
      .optional(),
  }).returns<EnchantQuote>(),
  'workshop.enchant': command('Enchants one item of a stack; the key of its die is `enchant`', {
    heroId: id,
    itemId: id,
    ...enchanting.shape,
  }).returns<CheckResult>(),

  'workshop.quoteLesson': query('What speaks against a lesson', {
    heroId: id,
    skillId: id,
    kind: newAbility.shape.kind,
    name: shortText.default(''),
    level: level.min(1),
  }).returns<LessonWarning[]>(),
  'workshop.learn': command('Starts a day with a teacher; it runs as time passes', {
    heroId: id,
    ...lesson.shape,
  }),
  'workshop.tasks': query('The lessons and work in hand', {}).returns<TaskView[]>(),
  'workshop.dropTask': command('Abandons a lesson or a piece of work', { id }),
}

export type WorkshopError =
  | 'heroBusy'
  | 'noPoints'
  | 'dieAtCap'
  | 'spellUnknown'
  | 'cannotBond'
  | 'heroAsleep'
  | 'workerRetired'
  | 'nothingChosen'
  | 'itemAway'
  | 'repairTaken'

/** Why work came to nothing when its time was up. */
export type Lapse =
  | 'heroAway'
  | 'skillGone'
  | 'skillTooLow'
  | 'itemGone'
  | 'itemAway'
  | 'itemDestroyed'
  | 'notDamaged'

export interface WorkshopEntries {
  workBegun: { hero: string; subject: string; minutes: number }
  workDropped: { hero: string; subject: string; why?: Lapse }
  learned: { hero: string; name: string; level: number }
  crafted: { hero: string; item: string; level: number | null; points: number; artifact?: true }
  enchanted: { hero: string; item: string; spell: string; level: number }
  repaired: { hero: string; item: string }
  hunted: { hero: string; portions: number }
  worked: { hero: string; text: string }
}
