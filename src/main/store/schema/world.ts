import { real } from 'drizzle-orm/sqlite-core'
import type { Entry } from '@api/base/entries'
import type { Site } from '@api/base/fields'
import type { Glyph } from '@api/base/glyphs'
import type { GroupKind, Tally } from '@api/play/group'
import type { FightOrder, QueuedOrder } from '@api/play/order'
import type { Reward } from '@api/play/reward'
import type { EncounterKind, FoeCount } from '@api/world/event'
import type { Layer } from '@api/world/map-cells'
import type { Renown } from '@api/world/place'
import type { Calendar } from '@rules/calendar/calendar'
import type { Muster } from '@rules/crusade/skirmish'
import type { Backdrop } from '@rules/hex/backdrop'
import type { Hex, Layout } from '@rules/hex/grid'
import type { Numbering } from '@rules/hex/labels'
import type { CampaignRules, System } from '@rules/systems'
import type { Link, Purpose, ThingKind } from '@rules/tables/table'
import type { Fatigue } from '@rules/travel/fatigue'
import type { TravelMode } from '@rules/travel/pace'
import type { Span } from '@rules/travel/tables'
import { flag, json, number, table, textColumn } from '../columns'
import type { Camp, Routine, StandingOrder } from '../documents'

export const campaigns = table('campaign', {
  uid: textColumn().notNull(),
  name: textColumn().notNull(),
  system: textColumn<System>().notNull(),
  now: number().notNull(),
  sessionId: textColumn(),
  calendar: json<Calendar>().notNull(),
  rules: json<CampaignRules>().notNull(),
})

export const maps = table('maps', {
  name: textColumn().notNull(),
  layout: textColumn<Layout>().notNull(),
  cols: number().notNull(),
  rows: number().notNull(),
  /** The lines added at the left and the top since it was made, so that a hex keeps its key. */
  grown: json<Hex>().notNull(),
  numbering: json<Numbering>().notNull(),
  hexHours: real(),
  hexLength: real(),
  unit: textColumn().notNull(),
  manual: flag().notNull(),
  backdrop: json<Backdrop>(),
})

export const chunks = table('chunks', {
  mapId: textColumn().notNull(),
  layer: textColumn<Layer>().notNull(),
  x: number().notNull(),
  y: number().notNull(),
  cells: textColumn().notNull(),
})

export const terrains = table('terrains', {
  code: number().notNull(),
  name: textColumn(),
  colour: textColumn().notNull(),
  glyph: textColumn<Glyph>(),
  hours: real(),
  passable: flag().notNull(),
})

export const zones = table('zones', {
  code: number().notNull(),
  name: textColumn().notNull(),
  maxRating: number().notNull(),
  eventFrom: number(),
  safe: flag().notNull(),
  tableId: textColumn(),
})

export const places = table('places', {
  mapId: textColumn().notNull(),
  hex: json<Hex>().notNull(),
  name: textColumn().notNull(),
  glyph: textColumn<Glyph>().notNull(),
  renown: textColumn<Renown>().notNull(),
  safe: flag().notNull(),
  linkId: textColumn(),
  factionId: textColumn(),
  picture: textColumn(),
  noteId: textColumn(),
})

export const eventTables = table('event_tables', {
  name: textColumn().notNull(),
  die: textColumn(),
  columns: json<string[]>().notNull(),
  purpose: textColumn<Purpose>(),
  makes: textColumn<ThingKind>(),
})

export const eventRows = table('event_rows', {
  tableId: textColumn().notNull(),
  weight: number().notNull(),
  range: json<Span>(),
  kind: textColumn<EncounterKind>().notNull(),
  text: textColumn().notNull(),
  nestedId: textColumn(),
  foes: json<FoeCount[]>().notNull(),
  once: flag().notNull(),
  used: flag().notNull(),
  terrainIds: json<string[]>().notNull(),
  hours: json<Span>(),
  minRating: number(),
  maxRating: number(),
  cells: json<string[]>().notNull(),
  links: json<Link[]>().notNull(),
  makes: textColumn<ThingKind>(),
  rating: number(),
})

export const prepared = table('prepared', {
  name: textColumn().notNull(),
  kind: textColumn<EncounterKind>().notNull(),
  rating: number(),
  mapId: textColumn(),
  hex: json<Hex>(),
  at: number(),
  used: flag().notNull(),
  foes: json<FoeCount[]>().notNull(),
  reward: json<Reward>().notNull(),
})

export const deadlines = table('deadlines', {
  name: textColumn().notNull(),
  secret: flag().notNull(),
  segments: number().notNull(),
  filled: number().notNull(),
  at: number(),
  every: number(),
})

export const reports = table('reports', {
  groupId: textColumn().notNull(),
  at: number().notNull(),
  site: json<Site>(),
  entry: json<Entry>().notNull(),
  encounterId: textColumn(),
})

export const groups = table('groups', {
  kind: textColumn<GroupKind>().notNull(),
  name: textColumn(),
  glyph: textColumn<Glyph>().notNull(),
  mode: textColumn<TravelMode>().notNull(),
  /** Heroes who go on foot though the group rides. */
  walkerIds: json<string[]>().notNull(),
  hexHours: real(),
  mapId: textColumn(),
  hex: json<Hex>(),
  base: json<Site>(),
  standingOrder: json<StandingOrder>(),
  queue: json<QueuedOrder[]>().notNull(),
  fightOrder: json<FightOrder>(),
  /** The direction of the hex that it last left. */
  cameFrom: number(),
  route: json<Hex[]>().notNull(),
  progress: number().notNull(),
  halted: flag().notNull(),
  camp: json<Camp>(),
  lastRestBegan: number(),
  routine: json<Routine>(),
  /** Minutes on the move since the last rest. */
  marched: number().notNull(),
  fatigue: json<Fatigue>().notNull(),
  commander: textColumn().notNull(),
  headcount: number().notNull(),
  strength: number().notNull(),
  /** Its full number and strength; `null` while it has them. */
  muster: json<Muster>(),
  tallies: json<Tally[]>().notNull(),
  rollsEvents: flag().notNull(),
  pay: number().notNull(),
  rations: number().notNull(),
  game: number().notNull(),
  mixture: number().notNull(),
  treasury: number().notNull(),
})

/** How often a thing has happened to a group in a hex; the count is a part of each one's key. */
export const visits = table('visits', {
  groupId: textColumn().notNull(),
  count: number().notNull(),
})
