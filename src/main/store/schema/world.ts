import type { Entry } from '@api/chronicle-entries'
import type { EncounterKind } from '@api/encounter'
import type { Site } from '@api/fields'
import type { FoeCount } from '@api/foe'
import type { Glyph } from '@api/glyphs'
import type { GroupKind, Tally } from '@api/group'
import type { Layer } from '@api/map-cells'
import type { Renown } from '@api/place'
import type { Calendar } from '@rules/calendar/calendar'
import type { Fatigue } from '@rules/gekokujo/fatigue'
import type { Backdrop } from '@rules/hex/backdrop'
import type { Hex, Layout } from '@rules/hex/grid'
import type { Numbering } from '@rules/hex/labels'
import type { CampaignRules, System } from '@rules/systems'
import type { TravelMode } from '@rules/travel/pace'
import type { Span } from '@rules/travel/tables'
import { real } from 'drizzle-orm/sqlite-core'
import { flag, json, number, table, words } from '../columns'
import type { Camp, StandingOrder } from '../documents'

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
