import type { Bid } from '@api/auto-battle'
import type { Spot } from '@api/chronicle-entries'
import type { EncounterKind, EncounterView, Outcome } from '@api/encounter'
import type { AreaKind, Fate, Side } from '@api/fight'
import type { FoeCount } from '@api/foe'
import type { Glyph } from '@api/glyphs'
import type { Payment, Terms, Vigour } from '@rules/gekokujo/auto-battle'
import type { Move, StatBlock } from '@rules/gekokujo/fighter'
import type { Backdrop } from '@rules/hex/backdrop'
import type { Hex, Layout } from '@rules/hex/grid'
import { flag, json, number, table, words } from '../columns'
import type { Charge, Cost } from '../documents'

/** It keeps the names of its group, hex and zone, and so outlives them. */
export const encounters = table('encounters', {
  groupId: words().notNull(),
  groupName: words(),
  isParty: flag().notNull(),
  kind: words<EncounterKind>().notNull(),
  title: words().notNull(),
  rating: number(),
  at: number().notNull(),
  mapId: words(),
  hex: json<Hex>(),
  spot: json<Spot>(),
  zone: words(),
  proposed: flag().notNull(),
  tableId: words(),
  /** The once-only rows that it used up, and gives back if it is dismissed. */
  spentRowIds: json<string[]>().notNull(),
  preparedId: words(),
  forceId: words(),
  foes: json<FoeCount[]>().notNull(),
  open: flag().notNull(),
  outcome: words<Outcome>(),
  xp: number(),
  salvage: words<EncounterView['salvage']>().notNull(),
  /** Of its auto-battle, in a game that has them. */
  terms: json<Omit<Terms, 'rating'>>(),
  /** What the sheets have been charged so far, by hero. */
  charged: json<Record<string, Charge>>().notNull(),
})

export const offers = table('offers', {
  encounterId: words().notNull(),
  heroId: words().notNull(),
  bid: json<Bid>().notNull(),
  name: words().notNull(),
  /** `null` while the offer is conditional. */
  payment: json<Payment>(),
  vigour: json<Record<string, Vigour>>().notNull(),
  cost: json<Cost>(),
  charged: flag().notNull(),
  typed: flag().notNull(),
  byStandingOrder: flag().notNull(),
  link: words().notNull(),
  note: words().notNull(),
  realTime: number().notNull(),
})

export const foes = table('foes', {
  name: words().notNull(),
  tags: json<string[]>().notNull(),
  rating: number(),
  glyph: words<Glyph>().notNull(),
  block: json<StatBlock>(),
  sheetId: words(),
})

/** Its id is its encounter's. `tide` is the game's own record of the round. */
export const fights = table('fights', {
  layout: words<Layout>().notNull(),
  cols: number().notNull(),
  rows: number().notNull(),
  backdrop: json<Backdrop>(),
  round: number().notNull(),
  tide: json<object>().notNull(),
})

export const areas = table('areas', {
  fightId: words().notNull(),
  name: words().notNull(),
  kind: words<AreaKind>().notNull(),
  colour: words().notNull(),
  cost: number().notNull(),
  secret: flag().notNull(),
  hexes: json<Hex[]>().notNull(),
})

/** `body` is a foe's copy of its sheet. It and `turn` are the game's own. */
export const combatants = table('combatants', {
  fightId: words().notNull(),
  heroId: words(),
  name: words().notNull(),
  side: words<Side>().notNull(),
  glyph: words<Glyph>().notNull(),
  hex: json<Hex>().notNull(),
  hidden: flag().notNull(),
  fate: words<Fate>(),
  body: json<object>(),
  turn: json<object>().notNull(),
})

/** How a sheet's weapon, spell or item was last used in a fight. */
export const habits = table('habits', { heroId: words().notNull(), move: json<Move>().notNull() })
