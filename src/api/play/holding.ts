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
import { isFriendly, type GroupKind } from './group'

/** `ours` is the players' side: the party and the squads. */
export const OWNERS = ['ours', 'enemy', 'neutral'] as const
export type Owner = (typeof OWNERS)[number]

export const sideOf = ({ kind }: { kind: GroupKind }): Owner =>
  isFriendly({ kind }) ? 'ours' : kind === 'enemy' ? 'enemy' : 'neutral'

/** How a holding stood when the players last had news of it. */
export interface HoldingNews {
  owner: Owner
  besieged: boolean
}

export interface Force extends Named {
  kind: GroupKind
  headcount: number
  strength: number
}

export interface Besieger extends Force {
  arrived: boolean
  /** The days between its assaults; `null` if it waits for the GM's word. */
  assaultEvery: number | null
  assaultAt: number | null
}

export interface SiegeView {
  since: number
  besiegers: Besieger[]
  nextAssault: number | null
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
  siege: SiegeView | null
  /** The forces that are on their way to besiege it. */
  approaching: Besieger[]
  known: HoldingNews | null
}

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
}

export type HoldingError = 'holdingAlready' | 'outsideWalls'

export interface HoldingName {
  id: string
  name: string
}

export interface HoldingEntries {
  /** `group` is the one that the rations came from or went to. */
  holdingStores: { holding: HoldingName; change: Change<number>; reason: string; group?: Named }
}
