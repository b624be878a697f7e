import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { amount, hex, id, name, rating, shortText, text } from '@api/base/fields'
import { MAX_LOOT } from '@api/play/reward'
import { MAX_DIFFICULTY, MAX_ROOMS } from '@api/play/room'
import { foeCounts } from '@api/world/event'
import { DRAFT_LIMITS, PARTS, SORTS, type Entry } from '@rules/stocking/draft'
import { DENSITIES, MAX_STOCKED_HEXES, type Density, type Ground } from '@rules/stocking/ground'
import { ATTITUDES, SIGNS } from '@rules/stocking/vocabulary'
import type { Purpose } from '@rules/tables/table'

export const USUAL_DANGER = 4
const MOST_ENTRIES = 4 * MAX_STOCKED_HEXES

const keysOf = <Key extends string>(record: Record<Key, unknown>) =>
  z.enum(Object.keys(record) as Key[])

/** A zone of a map, some of its hexes or, with neither, all of it. */
const region = z.strictObject({
  mapId: id,
  zoneId: id.optional(),
  hexes: z.array(hex).max(MAX_STOCKED_HEXES).optional(),
  /** The highest rating in the hexes that lie in no zone. */
  danger: rating.default(USUAL_DANGER),
})
export type Region = z.output<typeof region>

export interface RegionSummary {
  /** Those that are passable and hold no place. */
  emptyHexes: number
  /** Those in no zone, and those in a zone that is neither safe nor has a table. */
  unzoned: number
  untabled: number
  /** What the campaign has tables for. */
  purposes: Purpose[]
  encounterTables: { id: string; name: string }[]
}

const check = z.object({ skill: shortText, difficulty: z.int().min(1).max(MAX_DIFFICULTY) })
const reward = z.object({ xp: amount, coins: shortText, items: z.array(name).max(MAX_LOOT) })
const room = z.object({
  name,
  text,
  secret: text,
  rating: rating.nullable(),
  foes: foeCounts,
  trap: z.object({ name, check, damage: shortText }).nullable(),
  reward,
  ways: z.array(z.object({ from: z.int().min(0), check: check.nullable() })).max(MAX_ROOMS),
})

/** A draft is sent back as it was given; what only a reroll needs is not kept. */
const entryOf = <Kind extends Entry['kind'], Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
) =>
  z.object({
    kind: z.literal(kind),
    key: id,
    text,
    secret: text,
    cast: z.partialRecord(z.enum(PARTS), id),
    rowIds: z.array(id),
    ...shape,
  })

const entry = z.discriminatedUnion('kind', [
  entryOf('place', {
    name,
    sort: z.enum(SORTS),
    hex,
    sign: keysOf(SIGNS),
    rooms: z.array(room).max(MAX_ROOMS),
    words: z.partialRecord(z.enum(['foe', 'treasure', 'person', 'faction']), shortText),
  }),
  entryOf('person', {
    name,
    role: shortText,
    attitude: keysOf(ATTITUDES),
    foeId: id.nullable(),
    motive: text,
    tie: shortText,
  }),
  entryOf('faction', { name, aim: text }),
  entryOf('rumour', {
    name: z.string().trim().min(1).max(DRAFT_LIMITS.rumour),
    truth: z.boolean(),
  }),
  entryOf('quest', { name, goal: text, days: z.int().min(1).max(365).nullable(), reward }),
])
export type AcceptedEntry = z.output<typeof entry>

export const stockApi = {
  'stock.summary': query('How much of a region is empty, and what there are tables for', {
    region,
  }).returns<RegionSummary>(),
  'stock.ground': query('All that a draft of a region is drawn from', { region }).returns<Ground>(),
  'stock.draft': query('Places, people, rumours and quests for a region, from the GM’s tables', {
    region,
    seed: shortText,
    density: keysOf<Density>(DENSITIES).default('usual'),
    /** Without it, no more places are drawn than the tables have rows for. */
    mayRepeat: z.boolean().default(false),
  }).returns<Entry[]>(),
  'stock.accept': command('Adds a draft of a region to the atlas', {
    region,
    entries: z.array(entry).min(1).max(MOST_ENTRIES),
    /** Gives its zones this table if they have none, and makes a zone of its hexes that lie in none. */
    encounters: z.strictObject({ tableId: id, zoneName: name }).optional(),
  }).returns<{ ids: Record<string, string> }>(),
}

export type StockError = 'stock.tooLarge' | 'stock.hexTaken' | 'stock.tableTooLarge'
