import { z } from 'zod'
import { command, query } from '@api/base/contract'
import type { Change, Spot } from '@api/base/entries'
import {
  amount,
  changesOf,
  difference,
  id,
  level,
  optional,
  shortText,
  type Created,
  type Named,
  type Site,
} from '@api/base/fields'
import type { Advance } from './clock'
import { isFriendly, type GroupKind } from './group'

export const MAX_ASSAULT_DAYS = 365

/** `ours` is the players' side: the party and the squads. */
export const OWNERS = ['ours', 'enemy', 'neutral'] as const
export type Owner = (typeof OWNERS)[number]

export const sideOf = ({ kind }: { kind: GroupKind }): Owner =>
  isFriendly({ kind }) ? 'ours' : kind === 'enemy' ? 'enemy' : 'neutral'

/** What can be seen of a holding from outside. */
export interface HoldingNews {
  owner: Owner
  besieged: boolean
}

export interface ForceName extends Named {
  kind: GroupKind
}

export interface Force extends ForceName {
  headcount: number
  strength: number
}

export interface Besieger extends Force {
  arrived: boolean
  /** The days between its assaults; `null` if it waits for the GM's word. */
  assaultEvery: number | null
  assaultAt: number | null
  /** The open encounter that holds it. */
  heldBy: string | null
  /** It was driven off, and waits for the GM's word to come again. */
  halted: boolean
}

export interface SiegeView {
  since: number
  besiegers: Besieger[]
  nextAssault: number | null
  /** The owner's groups that stand in the hex, shut out. */
  relief: Force[]
}

export interface HoldingView extends Site {
  /** The id of its place. */
  id: string
  name: string
  at: Spot
  owner: Owner
  factionId: string | null
  /** A bonus to the strength of those who hold it. */
  walls: number
  rations: number
  /** The coins and the rations that it brings in a week, unless it is besieged. */
  income: number
  harvest: number
  /** Its owner's groups within the walls. */
  garrison: Force[]
  /** The rations that the garrison eats in a day. */
  appetite: number
  /** The whole days that its stores feed the garrison; `null` if they do not run out. */
  lastsDays: number | null
  /** The same, with what the garrison carries. */
  holdsDays: number | null
  siege: SiegeView | null
  /** The forces that are on their way to besiege it. */
  approaching: Besieger[]
  /** How it stood when the players last had news of it. */
  known: HoldingNews | null
}

export interface AssaultOdds {
  /** The two sides' strengths, with the walls in the defence. */
  attack: number
  defence: number
  /** The chances that the attackers win the fight, and that they take the place. */
  wins: number
  takes: number
}

/** A week of the treasury, as things stand. */
export interface Budget {
  treasury: number
  income: number
  pay: number
  /** Each hired squad's, for the heads on its roll: the untold dead are among them. */
  wages: { id: string; heads: number; amount: number }[]
  /** When they are next settled. */
  nextAt: number
  /** The first payday that the treasury cannot meet. */
  shortAt: number | null
}

/** `null` leaves every assault to the GM's word. */
export const assaultEvery = z.int().min(1).max(MAX_ASSAULT_DAYS).nullable()

const holdingFields = { owner: z.enum(OWNERS), walls: level, income: amount, harvest: amount }

export const holdingApi = {
  'holding.list': query(
    'The holdings, with their garrisons, their sieges and how long their stores last',
    {},
  ).returns<HoldingView[]>(),
  'holding.create': command('Makes a place a holding, which keeps the id of the place', {
    placeId: id,
    ...optional(holdingFields),
    rations: amount.default(0),
  }).returns<Created>(),
  'holding.edit': command('Changes a holding', { id, changes: changesOf(holdingFields) }),
  'holding.remove': command('Makes a holding a plain place again', { id }),
  'holding.supply': command('Adds rations to a holding’s stores, or takes from them', {
    id,
    by: difference,
    reason: shortText.default(''),
  }),
  'holding.transfer': command(
    'Hands rations from a group within the walls to the stores; a negative number takes them',
    { id, groupId: id, by: difference },
  ),
  'holding.tell': command('Tells the players who holds a place, and whether it is besieged', {
    id,
  }),
  'holding.budget': query(
    'A week’s income and pay, and when the treasury falls short',
    {},
  ).returns<Budget>(),

  'holding.odds': query('The chances of a group’s assault, if a die decides it', {
    id,
    groupId: id,
  }).returns<AssaultOdds | null>(),
  'holding.besiege': command(
    'Sends a group to besiege a holding, or changes the days between its assaults',
    { id, groupId: id, assaultEvery: assaultEvery.optional() },
  ),
  'holding.assault': command('Has a group storm a holding now, or as soon as it gets there', {
    id,
    groupId: id,
  }).returns<Advance>(),
  'holding.relieve': command(
    'Sends one of the owner’s groups against the besiegers; one that is there attacks at once',
    { id, groupId: id },
  ).returns<Advance>(),
  'holding.sortie': command('The garrison leaves its walls and attacks the besiegers', {
    id,
  }).returns<Advance>(),
  'holding.admit': command('Lets one of the owner’s groups slip in past the besiegers', {
    id,
    groupId: id,
  }),
  'holding.liftSiege': command('Calls off a group’s siege, or its march to one', { groupId: id }),
}

export type HoldingError =
  | 'holdingAlready'
  | 'outsideWalls'
  | 'ownHolding'
  | 'othersHolding'
  | 'holdingElsewhere'
  | 'notBesieged'
  | 'notBesieging'
  | 'notAtWalls'
  | 'noGarrison'
  | 'nobodyLeft'
  | 'unknownHolding'

export interface HoldingName {
  id: string
  name: string
}

/** An entry that says how a holding now stands. The players' map follows the open ones. */
interface News extends HoldingNews {
  holding: HoldingName
}

export interface HoldingEntries {
  holdingStores: {
    holding: HoldingName
    change: Change<number>
    reason: string
    /** Whom the rations came from or went to. */
    group?: Named
    harvest?: true
    /** As the players read it: `change` gives only how much was moved. */
    uncounted?: true
  }
  holdingSeen: News
  siegeLaid: News & { force: ForceName | null }
  siegeLifted: News
  holdingTaken: News & { from: Owner; force: ForceName | null }
  /** `breached`: the attackers won the fight, but too many defenders are left. */
  assaultHeld: { holding: HoldingName; breached: boolean }
  payday: { income: number; pay: number }
  unpaid: { group: Named; amount: number }
}

export const NEWS_KINDS = ['holdingSeen', 'siegeLaid', 'siegeLifted', 'holdingTaken'] as const
export type NewsKind = (typeof NEWS_KINDS)[number]
