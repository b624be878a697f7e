import type { Effect, End } from '../effect'
import { FRESH, type Fatigue } from '../travel/fatigue'
import type { Ability } from './ability'
import type { Item } from './item'
import type { Attribute, Bonus, Stat, Target } from './stats'

/** A named source of bonuses: a skill's feature, or an effect on the hero. */
export interface Trait {
  id: string
  name: string
  description: string
  bonuses: Bonus[]
}

export interface Skill {
  id: string
  name: string
  level: number
  description: string
  /** The broader skill that this one usually stacks with, as a school does with its tradition. */
  parentId: string | null
  features: Trait[]
  abilities: Ability[]
}

export const REFRESH_RULES = ['rest', 'longRest', 'manual'] as const
export type RefreshRule = (typeof REFRESH_RULES)[number]

/** Any other limited resource. */
export interface Counter {
  id: string
  name: string
  max: number
  refresh: RefreshRule
  /** What one charge counts as in an auto-battle; `null` leaves that to the GM. */
  level: number | null
}

export interface Override {
  value: number
  reason: string
}

/** What a silent player pays an auto-battle with. */
export const STANDING_ORDERS = ['none', 'roll', 'hp', 'ability', 'mythic'] as const
export type StandingOrder = (typeof STANDING_ORDERS)[number]

/** What a hero is. It changes when the GM edits it or experience is spent. */
export interface Build {
  attributes: Record<Attribute, number>
  /** Mass that is carried but not listed item by item. */
  unlistedLoad: number
  mythicLevel: number
  mythicCharges: number
  mythicRefresh: RefreshRule
  /** Demons eat foraged food without the purifying mixture. */
  demon: boolean
  standingOrder: StandingOrder
  skills: Skill[]
  counters: Counter[]
  effects: Trait[]
  overrides: Partial<Record<Stat, Override>>
  /** By spell level. */
  castOverrides: Record<string, Override>
}

/** The casts of one spell level, one technique's uses, a counter, or mythic charges. */
export type Pool = `casts/${number}` | `uses/${string}` | `counter/${string}` | 'mythic'

/** How a hero is doing. It holds what is lost, so that a raised maximum heals nothing. */
export interface State {
  damage: number
  fatigue: Fatigue
  used: Partial<Record<Pool, number>>
  corrupted: boolean
}

/** An effect that lies on a hero, on their group, or on a thing of theirs. */
export interface Laid extends Effect<Target> {
  id: string
  source: 'effect'
  ends: End
  /** Laid in the bearer's own turn, which then does not count against it. */
  fresh: boolean
  itemId: string | null
}

export interface Hero {
  id: string
  build: Build
  state: State
  items: Item[]
  spentXp: number
  laid?: Laid[]
}

export const BLANK_BUILD: Omit<Build, 'attributes'> = {
  unlistedLoad: 0,
  mythicLevel: 0,
  mythicCharges: 0,
  mythicRefresh: 'manual',
  demon: false,
  standingOrder: 'none',
  skills: [],
  counters: [],
  effects: [],
  overrides: {},
  castOverrides: {},
}

export const UNHARMED: State = { damage: 0, fatigue: FRESH, used: {}, corrupted: false }
