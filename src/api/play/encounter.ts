import { z } from 'zod'
import { command, query } from '@api/base/contract'
import type { Change, Spot } from '@api/base/entries'
import {
  amount,
  changesOf,
  id,
  lootLine,
  optional,
  rating,
  site,
  text,
  type Created,
  type Named,
} from '@api/base/fields'
import { ENCOUNTER_KINDS, foeCounts, type EncounterKind, type FoeCount } from '@api/world/event'
import type { Roll } from '@rules/dice/roll'
import type { Hex } from '@rules/hex/grid'
import type { Cell } from '@rules/tables/draw'
import { PARTY_ID } from './group'
import type { Prize } from './reward'
import type { Aid, Skirmished } from './skirmish'

/** `cancelled` means that it never happened, and returns all that was paid. */
export const OUTCOMES = ['won', 'fled', 'lost', 'resolved', 'cancelled'] as const
export type Outcome = (typeof OUTCOMES)[number]

export interface EncounterView {
  id: string
  group: Named
  isParty: boolean
  kind: EncounterKind
  /** Empty where no table named it. */
  title: string
  /** `null` until the GM gives one, where the hex lay in no zone. */
  rating: number | null
  at: number
  mapId: string | null
  hex: Hex | null
  spot: Spot | null
  zone: string | null
  /** A rolled event is the GM's secret until they accept it or play it. */
  proposed: boolean
  /** The table that it was rolled on, if its zone had one. */
  tableId: string | null
  preparedId: string | null
  /** The room whose fight it is. */
  roomId: string | null
  /** What its prep promises, until it is won. The window opens its ending on these sums. */
  prize: Prize | null
  /** The hostile force that was met, which the encounter holds too. */
  forceId: string | null
  aid: Aid | null
  /** What a squad made of it, by a roll or by passing it by. */
  skirmish: Skirmished | null
  foes: FoeCount[]
  /** Whether it is played on a board. */
  tactical: boolean
  /** `null` while it is open. */
  outcome: Outcome | null
  /** The experience that each hero got for it; `null` if it is unrewarded. */
  xp: number | null
  salvage: 'none' | 'waiting' | 'taken'
}

const encounterFields = {
  title: text,
  kind: z.enum(ENCOUNTER_KINDS),
  rating,
  foes: foeCounts,
}

const recalled = z.strictObject({
  id,
  groupId: id,
  ...encounterFields,
  rating: rating.nullable(),
  /** Where it stands; `null` moves it to where its group is. */
  site: site.nullable(),
})
export type Recalled = z.output<typeof recalled>

export const encounterApi = {
  'encounter.list': query('Encounters, newest first', {
    which: z.enum(['open', 'closed', 'unrewarded', 'salvage']).default('open'),
    limit: z.int().min(1).max(1000).default(100),
  }).returns<EncounterView[]>(),
  'encounter.get': query('One encounter', { id }).returns<EncounterView>(),
  'encounter.wear': query('The low-quality gear that its end will damage', { id }).returns<
    { id: string; name: string; hero: string }[]
  >(),
  'encounter.create': command('Starts an encounter where a group stands', {
    groupId: id.default(PARTY_ID),
    ...optional(encounterFields),
  }).returns<Created>(),
  'encounter.recall': command(
    'Brings back an encounter that a retcon lost, under its old id',
    recalled.shape,
  ),
  'encounter.edit': command('Changes an encounter; a new rating reprices its auto-battle', {
    id,
    changes: changesOf(encounterFields),
  }).returns<{ paid: number; hp: { name: string; before: number; after: number }[] }>(),
  'encounter.accept': command('Lets a rolled event stand', { id }),
  'encounter.reroll': command('Rolls a proposed event anew; dice keys are `table` and `rating`', {
    id,
  }),
  'encounter.replace': command('Puts a table’s row or a prepared encounter in place of an event', {
    id,
    by: z.union([z.strictObject({ rowId: id }), z.strictObject({ preparedId: id })]),
  }),
  'encounter.close': command('Ends an encounter and frees its group', {
    id,
    outcome: z.enum(OUTCOMES),
    /** For each hero who was there. */
    xp: amount.default(0),
    treasure: amount.default(0),
    loot: z.array(lootLine).max(100).default([]),
    /** The hero who takes the loot. Without one it goes to the baggage, in a game that has that. */
    lootTo: id.optional(),
    salvage: z.boolean().default(false),
    /** The dead of a squad, or of those that aid the party, and those of the force that was met. A routed force leaves the map. */
    losses: amount.default(0),
    forceLosses: amount.default(0),
    routed: z.boolean().default(false),
    /** Low-quality gear that the GM lets off its wear. */
    sparedItemIds: z.array(id).default([]),
  }),
  'encounter.reopen': command('Opens a closed encounter again; its rewards stay', { id }),
  'encounter.salvage': command('Puts the takings of a battlefield into the treasury', {
    id,
    takings: amount,
  }),
}

export type EncounterError =
  'notProposed' | 'encounterClosed' | 'encounterOpen' | 'hasOffers' | 'needsRating' | 'noSalvage'

interface Happening {
  group: Named
  title: string
  encounterKind: EncounterKind
  rating: number | null
}

export interface EncounterEntries {
  proposed: Happening & { rolls: Roll[]; ratingRoll: Roll | null; cells?: Cell[] }
  encounter: Happening
  rerated: { title: string; rating: Change<number | null> }
  encounterClosed: { title: string; encounterKind: EncounterKind; outcome: Outcome }
  encounterReopened: { title: string; encounterKind: EncounterKind }
  loot: { items: string[] }
}
