// The shapes of the JSON columns that no query shows as they are.
import type { NewAbility } from '@api/gekokujo/skill'
import type { Drawn } from '@api/play/camp'
import type { Order } from '@api/play/order'
import type { Move } from '@rules/gekokujo/fighter'
import type { Build, Pool } from '@rules/gekokujo/hero'
import type { ItemDetails } from '@rules/gekokujo/item'
import type { Hex } from '@rules/hex/grid'
import type { Fatigue } from '@rules/travel/fatigue'
import type { Meal, RestKind } from '@rules/travel/rest'

export type StoredBuild = Omit<Build, 'skills' | 'counters' | 'effects'>
export type StoredItem = Omit<ItemDetails, 'abilities'>

/** Work whose dice are already rolled. It bears fruit when its time is up. */
export type Work = { subject: string } & (
  | { kind: 'learn'; skillId: string; abilityId: string; ability: NewAbility }
  | { kind: 'craft'; itemId: string; item: StoredItem | null }
  | { kind: 'repair'; itemId: string }
  | { kind: 'hunt'; portions: number }
  | { kind: 'other' }
)

export interface StandingOrder extends Order {
  /** The route that is taken up when this one ends: a patrol's round, or a scout's way back. */
  onward: Hex[]
  /** How many hexes of a patrol's round lead out to its far end. */
  outward?: number
  /** The GM has been told that there is no food for a camp, so the party passes its camps by. */
  unfed?: boolean
  /** Of a supply run: the rations that it is taking to the group, or that it has `delivered` them. */
  cargo?: number | 'delivered'
}

export interface Camp {
  rest: RestKind
  minutesLeft: number
  /** Made by the group itself on its way, and not by the GM. */
  planned: boolean
  /** Whether the night's event die is behind the group. */
  watched: boolean
  withholdRefresh: boolean
  /** In the order of serving. A hero who is not listed eats a ration. */
  meals: { heroId: string; meal: Meal }[]
  works: { heroId: string; work: Work }[]
  // The rest are known only as it ends, and are never stored.
  /** A night that an idle group took by itself. */
  idle?: true
  /** Whether everyone has something to eat. */
  fed?: boolean
  drawn?: Drawn
}

/** A group's round of sleep and meals. It has one only under the house rules that need it. */
export interface Routine {
  /** When its last rest ended, or it was set down. */
  wokeAt: number
  /** When it turns in by itself; `null` while it is busy. */
  bedAt: number | null
  /** The days on end that it has gone unfed, and the last of them. */
  unfed: { days: number; last: number } | null
  /** The GM has been told that its food is running out. */
  warned: boolean
  /** The entry that its quiet days are added to. */
  quietId: string | null
}

export interface Habit extends Move {
  /** What the sheet gave for its dice at the time. */
  diceOnSheet?: string
  /** The name of the thing, by which others like it find this. */
  consumable?: string
}

/** What an offer takes from a sheet, besides hit points and fatigue. */
export type Cost = { pool: Pool } | { itemId: string }

export interface Charge {
  damage: number
  fatigue: number
  /** The hero's march clock before the fight tired them, to be given back with a refund. */
  clockBefore: Fatigue | null
}
