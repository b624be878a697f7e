import type { FatigueClock } from '@rules/gekokujo/fatigue'
import type { RestKind } from '@rules/gekokujo/rest'
import type { Hex } from '@rules/hex/grid'
import { TRAVEL_MODES, type TravelMode } from '@rules/travel/pace'
import { z } from 'zod'
import type { Spot } from './chronicle-entries'
import { command, query } from './contract'
import {
  amount,
  changesOf,
  difference,
  hex,
  id,
  level,
  name,
  optional,
  shortText,
  type Created,
  type Named,
} from './fields'
import { GROUP_GLYPHS, type Glyph } from './glyphs'

/** Every campaign has this group from the start. */
export const PARTY_ID = 'party'

export const STORES = ['rations', 'game', 'mixture', 'treasury'] as const
export type StoreName = (typeof STORES)[number]

export interface GroupView extends Named, Record<StoreName, number> {
  kind: 'party' | 'squad'
  glyph: Glyph
  mode: TravelMode
  mapId: string | null
  hex: Hex | null
  at: Spot | null
  /** The hexes still to enter, and the minutes already spent on the first. */
  route: Hex[]
  progress: number
  destination: Spot | null
  /** A halted group keeps its route but waits for the GM's word. */
  halted: boolean
  camp: { rest: RestKind; minutesLeft: number } | null
  /** The open encounter that holds the group. */
  heldBy: string | null
  commander: string
  headcount: number
  strength: number
  rollsEvents: boolean
  /** The rations that one rest takes. */
  appetite: number
  /** A squad's one clock; heroes have their own. */
  fatigue: FatigueClock | null
}

const groupFields = {
  name,
  glyph: z.enum(GROUP_GLYPHS),
  mode: z.enum(TRAVEL_MODES),
  commander: shortText,
  headcount: z.int().min(0).max(1_000_000),
  strength: level,
  rollsEvents: z.boolean(),
}

export const groupApi = {
  'group.list': query('The party and every squad', {}).returns<GroupView[]>(),
  'group.create': command('Raises a squad', {
    ...optional(groupFields),
    name,
    rations: amount.default(0),
  }).returns<Created>(),
  'group.edit': command('Changes a group', { id, changes: changesOf(groupFields) }),
  'group.remove': command('Disbands a squad', { id }),
  'group.place': command('Puts a group in a hex at once, and drops its route', {
    id,
    mapId: id,
    hex,
  }),
  'group.supply': command('Adds to a store of a group, or takes from it', {
    id,
    store: z.enum(STORES),
    by: difference,
    reason: shortText.default(''),
  }),
}
