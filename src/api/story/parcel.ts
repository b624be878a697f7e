import { z } from 'zod'
import { sheet } from '@api/app/sheets'
import { document } from '@api/base/document'
import { hex, id, LIMITS, name, optional, side, text } from '@api/base/fields'
import { backdrop } from '@api/base/picture'
import { sheetItem } from '@api/gekokujo/packed-sheet'
import { newWare } from '@api/play/catalogue'
import { foeFields } from '@api/play/foe'
import { MAX_FOE_COUNT } from '@api/world/event'
import { mapFields, numberingFields } from '@api/world/map'
import { LAYERS } from '@api/world/map-cells'
import { placeFields } from '@api/world/place'
import { columns, MAX_TABLE_TOTALS, rowFields, tableFields } from '@api/world/table'
import { terrainFields } from '@api/world/terrain'
import { zoneFields } from '@api/world/zone'
import { LAYOUTS, MAX_GRID_SIDE } from '@rules/hex/grid'
import { noteFields } from './note'

const MOST_THINGS = 20_000
const MOST_ENTRIES = 100_000

const listOf = <Item extends z.ZodType>(item: Item, most = MOST_THINGS) =>
  z.array(item).max(most).default([])

const prose = z.string().max(LIMITS.prose).default('')
const notes = z.strictObject({ public: prose, secret: prose }).prefault({})

const { nestedId, foes, ...plainRowFields } = rowFields
const { tableId, ...plainZoneFields } = zoneFields

const table = z.strictObject({
  key: id,
  ...optional({ ...tableFields, columns }),
  name,
  die: z.string().max(200).nullable(),
  rows: listOf(
    z.strictObject({
      ...optional(plainRowFields),
      text,
      /** A table's key or, failing that, the name of one that the campaign has. */
      nested: nestedId.default(null),
      /** What the names in brackets mean. One that is not here is sought by name, then by key. */
      links: z
        .array(z.strictObject({ name, key: id }))
        .max(1000)
        .optional(),
      /** Each by its key or, failing that, by its id in the campaign. */
      foes: listOf(
        z.strictObject({ key: id, count: z.int().min(1).max(MAX_FOE_COUNT).nullable() }),
        20,
      ),
    }),
    MAX_TABLE_TOTALS,
  ),
})

const terrain = z.strictObject({
  key: id,
  ...optional(terrainFields),
  name,
  /** A terrain of the campaign, or `new`, or `none`. */
  becomes: id.default('new'),
})

const map = z.strictObject({
  ...optional({ ...mapFields, backdrop: backdrop.nullable() }),
  name,
  layout: z.enum(LAYOUTS),
  cols: side,
  rows: side,
  // A map that has grown counts from lower than the GM can type.
  numbering: z.strictObject({
    ...numberingFields,
    firstCol: z.int32(),
    firstRow: z.int32(),
    digits: z.int().min(2).max(12).optional(),
  }),
  /** Row by row, as in a chunk. A terrain's or a zone's code is its place in the parcel, from 1. */
  cells: z.partialRecord(z.enum(LAYERS), z.string().max(MAX_GRID_SIDE ** 2)),
  places: listOf(z.strictObject({ ...placeFields, safe: z.boolean().default(false), notes })),
  hexNotes: listOf(z.strictObject({ hex, notes })),
})

/** A place of a hex key. One that its hex has already, by that name, is passed over. */
const keyedPlace = z.strictObject({
  ...optional(placeFields),
  name,
  /** Its label, as the map numbers its hexes. */
  hex: z.string().max(LIMITS.name),
  /** With `null`, the parcel's own first map or, if it has none, the campaign's. */
  mapId: id.nullable().default(null),
  renown: placeFields.renown.default('hidden'),
  notes,
})

/** What an import brings. Its things refer to each other by keys, which become ids. */
export const parcel = z.strictObject({
  tables: listOf(table),
  terrains: listOf(terrain),
  zones: listOf(z.strictObject({ ...plainZoneFields, table: tableId })),
  maps: listOf(map),
  places: listOf(keyedPlace),
  foes: listOf(
    z.strictObject({ key: id, ...optional(foeFields), name, sheet: sheet.optional(), notes }),
  ),
  characters: listOf(
    z.strictObject({
      sheet,
      /** The hero whom the sheet updates. */
      over: id.nullable().default(null),
      /** Takes from that hero whatever the sheet does not list. */
      prunes: z.boolean().default(false),
    }),
  ),
  items: listOf(sheetItem),
  /** Each is laid over any namesake in the catalogue. */
  wares: listOf(newWare),
  /** A reference in a note holds a key or, failing that, the name of something in the campaign. */
  notes: listOf(z.strictObject({ key: id, ...optional(noteFields), title: name, body: document })),
  sessions: listOf(
    z.strictObject({
      name,
      realTime: z.int().min(0).max(8e15).nullable(),
      secret: z.boolean().default(true),
      entries: listOf(text.min(1), MOST_ENTRIES),
      /** Which of the entries, from 0, stay secret even in an open session. */
      secretEntries: listOf(z.int().min(0), MOST_ENTRIES),
    }),
  ),
})

export type Parcel = z.output<typeof parcel>
export type ParcelInput = z.input<typeof parcel>
export type Packed<Kind extends keyof Parcel> = Parcel[Kind][number]
export type PackedInput<Kind extends keyof Parcel> = NonNullable<ParcelInput[Kind]>[number]

export const PARCEL_FORMAT = 'stavka-parcel'

/** A parcel as a file. Its pictures are in base64, under whatever the parcel calls them. */
export interface ParcelFile {
  format: typeof PARCEL_FORMAT
  parcel: Parcel
  pictures: Record<string, string>
}

export type Sheet = z.output<typeof sheet>
