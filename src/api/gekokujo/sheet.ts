import { z } from 'zod'
import { command, query } from '@api/base/contract'
import type { Change } from '@api/base/entries'
import {
  amount,
  changesOf,
  difference,
  id,
  level,
  name,
  optional,
  shortText,
  type Created,
} from '@api/base/fields'
import { HERO_STATUSES, type Member } from '@api/play/roster'
import { REFRESH_RULES, STANDING_ORDERS, type Hero } from '@rules/gekokujo/hero'
import type { Reserve } from '@rules/gekokujo/resources'
import type { Sheet } from '@rules/gekokujo/sheet'
import type { SheetWarning } from '@rules/gekokujo/sheet-warnings'
import { ATTRIBUTES, STATS } from '@rules/gekokujo/stats'
import { FATIGUE_LEVELS, type FatigueLevel, type FatigueClock } from '@rules/travel/fatigue'

export interface HeroView extends Hero, Member {
  earnedXp: number
  sheet: Sheet
  fatigue: FatigueClock
  reserves: Reserve[]
  warnings: SheetWarning[]
  /** A lesson or a piece of work that the clock has yet to finish. */
  task: { id: string; subject: string; endsAt: number } | null
}

export const massInUnits = z.number().min(0).max(100_000).multipleOf(0.1)
const score = level.min(1)

const profileFields = { name, player: shortText, portrait: id.nullable() }

export const buildFields = {
  unlistedLoad: massInUnits,
  mythicLevel: level,
  mythicCharges: level,
  mythicRefresh: z.enum(REFRESH_RULES),
  demon: z.boolean(),
  standingOrder: z.enum(STANDING_ORDERS),
}

const reason = shortText.default('')

export const sheetApi = {
  'hero.list': query('The heroes, with their sheets worked out', {
    status: z.enum(HERO_STATUSES).optional(),
  }).returns<HeroView[]>(),
  'hero.get': query('One sheet, a hero’s or a foe’s', { id }).returns<HeroView>(),
  'hero.create': command('Adds a hero to the party as they are, with no purchases replayed', {
    ...optional({ ...profileFields, ...buildFields }),
    name,
    attributes: z.record(z.enum(ATTRIBUTES), score),
    spentXp: amount.default(0),
    freeXp: amount.default(0),
    /** The hero who retires to make room. */
    replaces: id.optional(),
  }).returns<Created>(),
  'hero.edit': command('Changes a sheet without spending experience', {
    id,
    changes: changesOf({
      ...profileFields,
      ...buildFields,
      attributes: z.partialRecord(z.enum(ATTRIBUTES), score),
      corrupted: z.boolean(),
    }),
  }),
  'hero.changeHp': command('Heals a hero, or with a negative number hurts them', {
    id,
    by: difference,
    reason,
  }),
  'hero.setFatigue': command('Sets the fatigue level and the hours moved at it', {
    id,
    level: z.enum(FATIGUE_LEVELS),
    hours: z.int().min(0).max(99).default(0),
    reason,
  }),
  'hero.spend': command('Spends casts, uses or charges, or with a negative number returns them', {
    id,
    pool: id,
    amount: z.int().min(-999).max(999).default(1),
  }),
  'hero.override': command('Overrides a value, or the casts of a spell level; `null` lifts it', {
    id,
    target: z.union([z.enum(STATS), score]),
    value: z.int().min(0).max(99_999).nullable(),
    reason,
  }),
}

export interface SheetEntries {
  hp: {
    hero: string
    change: Change<number>
    reason: string
    /** Of a minute outside a fight: what each effect gave in each of its rounds. */
    rounds?: { name: string; dice: string; totals: number[] }[]
  }
  fatigueSet: { hero: string; level: FatigueLevel; reason: string }
  spent: { hero: string; reserve: Pick<Reserve, 'kind' | 'name' | 'level'>; amount: number }
}
