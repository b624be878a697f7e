import { LAYOUTS, MAX_GRID_SIDE, type Grid, type Hex } from '@rules/hex/grid'
import type { Going } from '@rules/travel/pace'
import { z } from 'zod'
import { command, query } from './contract'
import {
  changesOf,
  colour,
  hex,
  id,
  LIMITS,
  name,
  optional,
  type Created,
  type Named,
} from './fields'
import { PLACE_GLYPHS, TERRAIN_GLYPHS, type Glyph } from './glyphs'
import type { Chunk } from './map-cells'

export const STOCK_TERRAINS = [
  'plains',
  'fields',
  'forest',
  'hills',
  'mountains',
  'swamp',
  'desert',
  'wasteland',
  'blight',
  'water',
] as const
export type StockTerrain = (typeof STOCK_TERRAINS)[number]

export interface MapView extends Grid {
  id: string
  name: string
}

export interface Terrain extends Named, Going {
  code: number
  colour: string
  glyph: Glyph | null
}

export interface Zone {
  id: string
  code: number
  name: string
  maxRating: number
  /** The lowest face of the event die that brings an event; `null` takes the campaign's. */
  eventFrom: number | null
  safe: boolean
  tableId: string | null
}

export interface Place {
  id: string
  mapId: string
  hex: Hex
  name: string
  glyph: Glyph
}

const side = z.int().min(1).max(MAX_GRID_SIDE)
const hexes = z.array(hex).max(MAX_GRID_SIDE ** 2)

const brush = z.discriminatedUnion('layer', [
  z.strictObject({ layer: z.literal('terrain'), id: id.nullable() }),
  z.strictObject({ layer: z.literal('zone'), id: id.nullable() }),
  z.strictObject({ layer: z.literal('fog'), revealed: z.boolean() }),
  z.strictObject({ layer: z.enum(['road', 'river']), erase: z.boolean().default(false) }),
])
export type Brush = z.output<typeof brush>

const terrainFields = {
  name,
  colour,
  glyph: z.enum(TERRAIN_GLYPHS).nullable(),
  hours: z.number().min(0.25).max(240).nullable(),
  passable: z.boolean(),
}

const zoneFields = {
  name,
  maxRating: z.int().min(1).max(LIMITS.level),
  eventFrom: z.int().min(1).max(21).nullable(),
  safe: z.boolean(),
  tableId: id.nullable(),
}

const placeFields = { name, hex, glyph: z.enum(PLACE_GLYPHS) }

export const mapApi = {
  'map.list': query('Every map', {}).returns<MapView[]>(),
  'map.cells': query('The painted layers of a map, in chunks', { id }).returns<Chunk[]>(),
  'map.create': command('Makes a map, covered with one terrain or blank', {
    name,
    cols: side,
    rows: side,
    layout: z.enum(LAYOUTS).default('odd-q'),
    terrainId: id.nullable().default(null),
    fogged: z.boolean().default(false),
  }).returns<Created>(),
  'map.edit': command('Renames a map', { id, changes: changesOf({ name }) }),
  'map.remove': command('Deletes a map with its places', { id }),
  'map.paint': command(
    'Paints one stroke; a road or river joins the hexes that follow each other',
    {
      mapId: id,
      brush,
      hexes,
    },
  ),

  'terrain.list': query('Every terrain', {}).returns<Terrain[]>(),
  'terrain.create': command('Adds a terrain', {
    ...optional(terrainFields),
    name,
  }).returns<Created>(),
  'terrain.edit': command('Changes a terrain', { id, changes: changesOf(terrainFields) }),
  'terrain.remove': command('Deletes a terrain and clears its hexes', { id }),

  'zone.list': query('Every danger zone', {}).returns<Zone[]>(),
  'zone.create': command('Adds a danger zone', {
    ...optional(zoneFields),
    name,
  }).returns<Created>(),
  'zone.edit': command('Changes a danger zone', { id, changes: changesOf(zoneFields) }),
  'zone.remove': command('Deletes a danger zone and clears its hexes', { id }),

  'place.list': query('The places of a map', { mapId: id }).returns<Place[]>(),
  'place.create': command('Puts a place on a map', {
    mapId: id,
    ...placeFields,
  }).returns<Created>(),
  'place.edit': command('Changes a place', { id, changes: changesOf(placeFields) }),
  'place.remove': command('Deletes a place', { id }),
}
