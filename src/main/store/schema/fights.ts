import type { Spot } from '@api/base/entries'
import type { Glyph } from '@api/base/glyphs'
import type { Bid } from '@api/gekokujo/auto-battle'
import type { EncounterView, Outcome } from '@api/play/encounter'
import type { AreaKind, Fate, Side } from '@api/play/fight'
import type { Prize } from '@api/play/reward'
import type { Aid, Skirmished } from '@api/play/skirmish'
import type { EncounterKind, FoeCount } from '@api/world/event'
import type { Payment, Terms, Vigour } from '@rules/gekokujo/auto-battle'
import type { StatBlock } from '@rules/gekokujo/fighter'
import type { Backdrop } from '@rules/hex/backdrop'
import type { Hex, Layout } from '@rules/hex/grid'
import type { Taken } from '@rules/stakes'
import { flag, json, number, table, textColumn } from '../columns'
import type { Charge, Cost, Habit } from '../documents'

/** It keeps the names of its group, hex and zone, and so outlives them. */
export const encounters = table('encounters', {
  groupId: textColumn().notNull(),
  groupName: textColumn(),
  isParty: flag().notNull(),
  kind: textColumn<EncounterKind>().notNull(),
  title: textColumn().notNull(),
  rating: number(),
  at: number().notNull(),
  mapId: textColumn(),
  hex: json<Hex>(),
  spot: json<Spot>(),
  zone: textColumn(),
  proposed: flag().notNull(),
  tableId: textColumn(),
  /** The once-only rows that it used up, and gives back if it is dismissed. */
  spentRowIds: json<string[]>().notNull(),
  preparedId: textColumn(),
  roomId: textColumn(),
  prize: json<Prize>(),
  forceId: textColumn(),
  aid: json<Aid>(),
  skirmish: json<Skirmished>(),
  foes: json<FoeCount[]>().notNull(),
  open: flag().notNull(),
  outcome: textColumn<Outcome>(),
  xp: number(),
  salvage: textColumn<EncounterView['salvage']>().notNull(),
  /** Of its auto-battle, in a game that has them. */
  terms: json<Omit<Terms, 'rating'>>(),
  /** What the sheets have been charged so far, by hero. */
  charged: json<Record<string, Charge>>().notNull(),
})

export type HolderTable = 'heroes' | 'items' | 'effects' | 'groups'

/** What an encounter took from one hero or thing, and would give back if it were cancelled now. */
export const takings = table('takings', {
  encounterId: textColumn().notNull(),
  holderTable: textColumn<HolderTable>().notNull(),
  holderId: textColumn().notNull(),
  taken: json<Taken>().notNull(),
  at: number().notNull(),
})

export const offers = table('offers', {
  encounterId: textColumn().notNull(),
  heroId: textColumn().notNull(),
  bid: json<Bid>().notNull(),
  name: textColumn().notNull(),
  /** `null` while the offer is conditional. */
  payment: json<Payment>(),
  vigour: json<Record<string, Vigour>>().notNull(),
  cost: json<Cost>(),
  charged: flag().notNull(),
  typed: flag().notNull(),
  byStandingOrder: flag().notNull(),
  link: textColumn().notNull(),
  note: textColumn().notNull(),
  realTime: number().notNull(),
})

export const foes = table('foes', {
  name: textColumn().notNull(),
  tags: json<string[]>().notNull(),
  rating: number(),
  glyph: textColumn<Glyph>().notNull(),
  block: json<StatBlock>(),
  sheetId: textColumn(),
})

/** Its id is its encounter's. `tide`, a stored name, is the game's own state of the round. */
export const fights = table('fights', {
  layout: textColumn<Layout>().notNull(),
  cols: number().notNull(),
  rows: number().notNull(),
  backdrop: json<Backdrop>(),
  round: number().notNull(),
  tide: json<object>().notNull(),
})

export const areas = table('areas', {
  fightId: textColumn().notNull(),
  name: textColumn().notNull(),
  kind: textColumn<AreaKind>().notNull(),
  colour: textColumn().notNull(),
  cost: number().notNull(),
  secret: flag().notNull(),
  hexes: json<Hex[]>().notNull(),
})

/** `body` is a foe's copy of its sheet. It and `turn` are the game's own. */
export const combatants = table('combatants', {
  fightId: textColumn().notNull(),
  heroId: textColumn(),
  name: textColumn().notNull(),
  side: textColumn<Side>().notNull(),
  glyph: textColumn<Glyph>().notNull(),
  hex: json<Hex>().notNull(),
  hidden: flag().notNull(),
  fate: textColumn<Fate>(),
  body: json<object>(),
  turn: json<object>().notNull(),
})

/** How the GM has said that a sheet's weapon, spell or item works. */
export const heroMoves = table('habits', {
  heroId: textColumn().notNull(),
  move: json<Habit>().notNull(),
})
