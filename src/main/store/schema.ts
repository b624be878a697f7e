import type { Bid } from '@api/auto-battle'
import type { Entry, Spot } from '@api/chronicle-entries'
import type { EncounterKind, EncounterView, Outcome } from '@api/encounter'
import type { Site } from '@api/fields'
import type { AreaKind, Fate, Side } from '@api/fight'
import type { FoeCount } from '@api/foe'
import type { Glyph } from '@api/glyphs'
import type { GroupKind, Tally } from '@api/group'
import type { Layer } from '@api/map-cells'
import type { Renown } from '@api/place'
import type { Audience } from '@api/prose'
import type { XpCause } from '@api/xp'
import type { Calendar } from '@rules/calendar/calendar'
import type { Payment, Terms, Vigour } from '@rules/gekokujo/auto-battle'
import type { Fatigue } from '@rules/gekokujo/fatigue'
import type { Move, StatBlock } from '@rules/gekokujo/fighter'
import type { Ability, RefreshRule, State } from '@rules/gekokujo/hero'
import type { ItemPlace } from '@rules/gekokujo/item'
import type { Bonus } from '@rules/gekokujo/stats'
import type { Backdrop } from '@rules/hex/backdrop'
import type { Hex, Layout } from '@rules/hex/grid'
import type { Numbering } from '@rules/hex/labels'
import type { TravelMode } from '@rules/travel/pace'
import type { Span } from '@rules/travel/tables'
import { real } from 'drizzle-orm/sqlite-core'
import { flag, json, number, table, words } from './columns'
import type { Camp, Charge, Cost, StandingOrder, StoredBuild, StoredItem, Work } from './documents'
import type { HeroStatus } from '@api/roster'
import type { CampaignRules, System } from '@rules/systems'
import type { DocNode } from '@api/document'
import type { Note } from '@api/note'
import type { Session } from '@api/session'
import type { Topic } from '@api/topics'

// The tables as the code sees them. Their keys and indexes are in the migrations.

export const campaigns = table('campaign', {
  uid: words().notNull(),
  name: words().notNull(),
  system: words<System>().notNull(),
  now: number().notNull(),
  sessionId: words(),
  calendar: json<Calendar>().notNull(),
  rules: json<CampaignRules>().notNull(),
})

export const maps = table('maps', {
  name: words().notNull(),
  layout: words<Layout>().notNull(),
  cols: number().notNull(),
  rows: number().notNull(),
  /** The lines added at the left and the top since it was made, so that a hex keeps its key. */
  grown: json<Hex>().notNull(),
  numbering: json<Numbering>().notNull(),
  hexHours: real(),
  hexLength: real(),
  unit: words().notNull(),
  manual: flag().notNull(),
  backdrop: json<Backdrop>(),
})

export const chunks = table('chunks', {
  mapId: words().notNull(),
  layer: words<Layer>().notNull(),
  x: number().notNull(),
  y: number().notNull(),
  cells: words().notNull(),
})

export const terrains = table('terrains', {
  code: number().notNull(),
  name: words(),
  colour: words().notNull(),
  glyph: words<Glyph>(),
  hours: real(),
  passable: flag().notNull(),
})

export const zones = table('zones', {
  code: number().notNull(),
  name: words().notNull(),
  maxRating: number().notNull(),
  eventFrom: number(),
  safe: flag().notNull(),
  tableId: words(),
})

export const places = table('places', {
  mapId: words().notNull(),
  hex: json<Hex>().notNull(),
  name: words().notNull(),
  glyph: words<Glyph>().notNull(),
  renown: words<Renown>().notNull(),
  linkId: words(),
})

export const eventTables = table('event_tables', { name: words().notNull(), die: words() })

export const eventRows = table('event_rows', {
  tableId: words().notNull(),
  weight: number().notNull(),
  range: json<Span>(),
  kind: words<EncounterKind>().notNull(),
  text: words().notNull(),
  nestedId: words(),
  foes: json<FoeCount[]>().notNull(),
  once: flag().notNull(),
  used: flag().notNull(),
  terrainIds: json<string[]>().notNull(),
  hours: json<Span>(),
  minRating: number(),
  maxRating: number(),
})

export const prepared = table('prepared', {
  name: words().notNull(),
  kind: words<EncounterKind>().notNull(),
  rating: number(),
  mapId: words(),
  hex: json<Hex>(),
  at: number(),
  used: flag().notNull(),
  foes: json<FoeCount[]>().notNull(),
})

export const deadlines = table('deadlines', {
  name: words().notNull(),
  secret: flag().notNull(),
  segments: number().notNull(),
  filled: number().notNull(),
  at: number(),
  every: number(),
})

export const reports = table('reports', {
  groupId: words().notNull(),
  at: number().notNull(),
  site: json<Site>(),
  entry: json<Entry>().notNull(),
})

export const groups = table('groups', {
  kind: words<GroupKind>().notNull(),
  name: words(),
  glyph: words<Glyph>().notNull(),
  mode: words<TravelMode>().notNull(),
  hexHours: real(),
  mapId: words(),
  hex: json<Hex>(),
  base: json<Site>(),
  standingOrder: json<StandingOrder>(),
  route: json<Hex[]>().notNull(),
  progress: number().notNull(),
  halted: flag().notNull(),
  camp: json<Camp>(),
  lastRestBegan: number(),
  /** Minutes on the move since the last rest. */
  marched: number().notNull(),
  fatigue: json<Fatigue>().notNull(),
  commander: words().notNull(),
  headcount: number().notNull(),
  strength: number().notNull(),
  tallies: json<Tally[]>().notNull(),
  rollsEvents: flag().notNull(),
  rations: number().notNull(),
  game: number().notNull(),
  mixture: number().notNull(),
  treasury: number().notNull(),
})

/** How often a thing has happened to a group in a hex; the count is a part of each one's key. */
export const visits = table('visits', {
  groupId: words().notNull(),
  count: number().notNull(),
})

export const heroes = table('heroes', {
  groupId: words().notNull(),
  name: words().notNull(),
  player: words().notNull(),
  status: words<HeroStatus | 'foe'>().notNull(),
  portrait: words(),
  build: json<StoredBuild>().notNull(),
  state: json<State>().notNull(),
})

export const skills = table('skills', {
  heroId: words().notNull(),
  parentId: words(),
  name: words().notNull(),
  level: number().notNull(),
  description: words().notNull(),
})

/** An item with no hero is in the party's baggage. An emptied stack stays, for refunds. */
export const items = table('items', {
  heroId: words(),
  place: words<ItemPlace>().notNull(),
  quantity: number().notNull(),
  details: json<StoredItem>().notNull(),
})

export const abilities = table('abilities', {
  skillId: words(),
  itemId: words(),
  kind: words<Ability['kind']>().notNull(),
  name: words().notNull(),
  level: number().notNull(),
  description: words().notNull(),
  uses: number(),
})

export const traits = table('traits', {
  heroId: words().notNull(),
  skillId: words(),
  name: words().notNull(),
  description: words().notNull(),
  bonuses: json<Bonus[]>().notNull(),
})

export const counters = table('counters', {
  heroId: words().notNull(),
  name: words().notNull(),
  max: number().notNull(),
  refresh: words<RefreshRule>().notNull(),
  level: number(),
})

export const xpEntries = table('xp_entries', {
  heroId: words().notNull(),
  at: number().notNull(),
  cause: json<XpCause>().notNull(),
  earned: number().notNull(),
  spent: number().notNull(),
})

export const tasks = table('tasks', {
  heroId: words().notNull(),
  endsAt: number().notNull(),
  work: json<Work>().notNull(),
})

export const craftParts = table('craft_parts', {
  kind: words<'material' | 'form'>().notNull(),
  name: words(),
  cost: number().notNull(),
  precious: flag().notNull(),
})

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

export const chronicle = table('chronicle', {
  at: number().notNull(),
  secret: flag().notNull(),
  groupId: words(),
  heroId: words(),
  /** The map and hex where it happened. */
  site: words(),
  encounterId: words(),
  sessionId: words(),
  topic: words<Topic>().notNull(),
  entry: json<Entry>().notNull(),
})

export const sessions = table('sessions', {
  name: words().notNull(),
  start: json<Session['start']>(),
  end: json<Session['end']>(),
  heroIds: json<string[]>().notNull(),
  checklist: json<Session['checklist']>().notNull(),
})

export const requests = table('requests', {
  heroId: words(),
  what: words().notNull(),
  since: number().notNull(),
  link: words().notNull(),
})

// The rest stand outside history.

export const prose = table('prose', {
  ownerId: words().notNull(),
  audience: words<Audience>().notNull(),
  text: words().notNull(),
})

export const notes = table('notes', {
  title: words().notNull(),
  kind: words<Note['kind']>().notNull(),
  questState: words<Note['questState']>().notNull(),
  folder: words().notNull(),
  tags: json<string[]>().notNull(),
  shared: flag().notNull(),
  trashed: flag().notNull(),
  /** The ids that its text refers to. */
  links: json<string[]>().notNull(),
  importId: words(),
})

/** A row for each import that brought notes. Unlike them, it comes and goes with undo. */
export const imports = table('imports', {})

export const noteBodies = table('note_bodies', { body: json<DocNode>().notNull() })

export const posts = table('posts', {
  realTime: number().notNull(),
  at: number().notNull(),
  link: words().notNull(),
  text: words().notNull(),
  ownWords: json<Record<string, string>>().notNull(),
})

/** By the id of a chronicle entry: the entry as a post told it, or `null` where it was passed over. */
export const published = table('published', {
  postId: words(),
  at: number().notNull(),
  entry: json<Entry>(),
})
