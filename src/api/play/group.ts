import { z } from 'zod'
import { command, query } from '@api/base/contract'
import type { Change, Spot } from '@api/base/entries'
import {
  amount,
  changesOf,
  difference,
  hexHours,
  id,
  level,
  name,
  optional,
  shortText,
  site,
  type Created,
  type Named,
  type Site,
} from '@api/base/fields'
import { GROUP_GLYPHS, type Glyph } from '@api/base/glyphs'
import type { Hex } from '@rules/hex/grid'
import type { FatigueClock } from '@rules/travel/fatigue'
import { TRAVEL_MODES, type Traveller } from '@rules/travel/pace'
import type { RestKind } from '@rules/travel/rest'
import { fightOrder, type FightOrder, type Order, type QueuedOrder } from './order'

/** Every campaign has this group from the start. */
export const PARTY_ID = 'party'

/** Groups without heroes. The last two move in secret, reveal nothing and need no rations. */
export const FORCE_KINDS = ['squad', 'enemy', 'neutral'] as const
export type GroupKind = 'party' | (typeof FORCE_KINDS)[number]

export const isFriendly = ({ kind }: { kind: GroupKind }): boolean =>
  kind === 'party' || kind === 'squad'

export const STORES = ['rations', 'game', 'mixture', 'treasury'] as const
export type StoreName = (typeof STORES)[number]

export const MAX_TALLIES = 50

/** A free counter: wagons, wounded, morale. */
export interface Tally {
  name: string
  value: number
}

export interface GroupView extends Named, Traveller, Record<StoreName, number> {
  kind: GroupKind
  glyph: Glyph
  /** Heroes who go on foot though the group rides. */
  walkerIds: string[]
  mapId: string | null
  hex: Hex | null
  at: Spot | null
  /** Where the order to return leads. */
  base: (Site & { at: Spot }) | null
  /** `null` while it holds. */
  order: Order | null
  /** The orders that it will take up after that one, in turn. */
  queue: (QueuedOrder & { at: Spot | null })[]
  /** Where a supply run has got to. */
  errand: { stage: 'fetching' | 'waiting' | 'delivering' | 'returning'; cargo: number } | null
  /** The hexes still to enter, and the minutes already spent on the first, or on its work. */
  route: Hex[]
  progress: number
  /** Where it is heading: on a patrol, the end of the round that it makes for now. */
  destination: Spot | null
  /** A halted group keeps its route but waits for the GM's word. */
  halted: boolean
  /** A planned camp is a part of a march, which goes on after it. */
  camp: {
    rest: RestKind
    minutesLeft: number
    planned: boolean
    /** The heroes whose work is lost if it is broken, and whether any of that is a craft. */
    workers: string[]
    crafts: boolean
  } | null
  /** The open encounter that holds the group. */
  heldBy: string | null
  commander: string
  headcount: number
  strength: number
  fullHeadcount: number
  fullStrength: number
  /** `null` leaves it to the house rule. */
  fightOrder: FightOrder | null
  tallies: Tally[]
  rollsEvents: boolean
  /** The coins that each head is paid a week. */
  pay: number
  /** The rations that one rest takes. */
  appetite: number
  /** The rests that it has food for, with its share of a holding's stores. */
  restsFed: number
  /** Its side of the walls, while a siege stands in its hex. */
  siege: 'besieging' | 'besieged' | null
  /** A squad's one clock; heroes have their own. */
  fatigue: FatigueClock | null
}

export const headcount = z.int().min(0).max(1_000_000)

const groupFields = {
  name,
  kind: z.enum(FORCE_KINDS),
  glyph: z.enum(GROUP_GLYPHS),
  mode: z.enum(TRAVEL_MODES),
  hexHours: hexHours.nullable(),
  commander: shortText,
  headcount,
  strength: level,
  fightOrder: fightOrder.nullable(),
  rollsEvents: z.boolean(),
  pay: z.int().min(0).max(1_000_000),
}

export const groupApi = {
  'group.list': query('The party and every other group', {}).returns<GroupView[]>(),
  'group.create': command('Raises a squad, or an enemy or neutral force', {
    ...optional(groupFields),
    name,
    rations: amount.default(0),
  }).returns<Created>(),
  'group.edit': command('Changes a group', {
    id,
    changes: changesOf({
      ...groupFields,
      base: site,
      fullHeadcount: headcount,
      fullStrength: level,
    }),
  }),
  'group.remove': command('Disbands a group that has no heroes', { id }),
  'group.place': command('Puts a group in a hex at once; it finds its way on from there', {
    id,
    ...site.shape,
  }),
  'group.supply': command('Adds to a store of a group, or takes from it', {
    id,
    store: z.enum(STORES),
    by: difference,
    reason: shortText.default(''),
  }),
  'group.transfer': command('Hands stores from one group to another in the same hex', {
    id,
    toId: id,
    store: z.enum(STORES),
    amount: amount.min(1),
  }),
  'group.lose': command('Takes losses from a headcount', {
    id,
    losses: headcount.min(1),
    reason: shortText.default(''),
  }),
  'group.tally': command('Sets a free counter; `null` deletes it', {
    id,
    name,
    value: difference.nullable(),
  }),
  'group.setOnFoot': command('Has a hero walk while their party rides, or mount again', {
    heroId: id,
    onFoot: z.boolean(),
  }),
  'group.split': command('Makes a new group of some heroes of a party, or a part of a headcount', {
    id,
    name,
    heroIds: z.array(id).max(1000).default([]),
    headcount: headcount.default(0),
    /** By default the rations are shared by the head. */
    rations: amount.optional(),
  }).returns<Created>(),
  'group.merge': command('Joins a group to another of its kind in the same hex', {
    id,
    intoId: id,
  }).returns<Created>(),
}

export type GroupError =
  | 'notTogether'
  | 'unlikeGroups'
  | 'badSplit'
  | 'notPlaced'
  | 'groupHeld'
  | 'groupResting'
  | 'partyOnly'
  | 'squadOnly'
  | 'notEnoughStores'
  | 'belowHeadcount'

export interface GroupEntries {
  placed: { group: Named; at: Spot }
  stores: { group: Named; store: StoreName; change: Change<number>; reason: string }
  transferred: { group: Named; to: Named; store: StoreName; amount: number }
  lost: { group: Named; headcount: Change<number>; reason: string; ofHunger?: true }
  recruited: { group: Named; headcount: Change<number>; reason: string }
  /** The GM corrected its number, or a fight that was taken back `returned` its dead. */
  mustered: { group: Named; headcount: Change<number>; returned: boolean }
  split: { group: Named; into: Named; heroes: string[]; headcount: number }
  merged: { group: Named; into: Named }
}
