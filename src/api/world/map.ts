import { z } from 'zod'
import { command, query } from '@api/base/contract'
import {
  changesOf,
  hex,
  hexHours,
  id,
  name,
  optional,
  shortText,
  side,
  type Created,
} from '@api/base/fields'
import { backdrop, mark, picture } from '@api/base/picture'
import type { Backdrop } from '@rules/hex/backdrop'
import { LAYOUTS, MAX_GRID_SIDE } from '@rules/hex/grid'
import { LABEL_STYLES, type NumberedGrid } from '@rules/hex/labels'
import type { Chunk } from './map-cells'

export interface MapView extends NumberedGrid {
  id: string
  name: string
  /** A rider's hours for a level hex; `null` takes the campaign's. */
  hexHours: number | null
  /** The width of a hex in the GM's unit, for the ruler. */
  hexLength: number | null
  unit: string
  /** On such a map, a city for one, the GM types each journey's time and no event is rolled. */
  manual: boolean
  backdrop: Backdrop | null
}

const areaBrushes = [
  z.strictObject({ layer: z.literal('terrain'), id: id.nullable() }),
  z.strictObject({ layer: z.literal('zone'), id: id.nullable() }),
  z.strictObject({ layer: z.literal('fog'), revealed: z.boolean() }),
  z.strictObject({ layer: z.literal('hours'), hours: hexHours.nullable() }),
] as const
const areaBrush = z.discriminatedUnion('layer', areaBrushes)
const brush = z.discriminatedUnion('layer', [
  ...areaBrushes,
  z.strictObject({ layer: z.enum(['road', 'river']), erase: z.boolean().default(false) }),
])
export type AreaBrush = z.output<typeof areaBrush>
export type Brush = z.output<typeof brush>

const firstNumber = z.int().min(-9999).max(9999)
export const numberingFields = {
  style: z.enum(LABEL_STYLES),
  firstCol: firstNumber,
  firstRow: firstNumber,
  rowFirst: z.boolean(),
  fromBottom: z.boolean(),
}

export const mapFields = {
  name,
  hexHours: hexHours.nullable(),
  hexLength: z.number().min(0.01).max(1_000_000).nullable(),
  unit: shortText,
  manual: z.boolean(),
}

const growth = z.int().min(-MAX_GRID_SIDE).max(MAX_GRID_SIDE).default(0)

/** Where rows count upwards, a marked hex may lie above the first row that the map has so far. */
const mapMark = mark.extend({
  hex: hex.extend({ row: z.int().min(-MAX_GRID_SIDE).max(MAX_GRID_SIDE) }),
})

export const mapApi = {
  'map.list': query('Every map', {}).returns<MapView[]>(),
  'map.cells': query('The painted layers of a map, in chunks', { id }).returns<Chunk[]>(),
  'map.create': command('Makes a map: blank, of one terrain, grown from a seed, or on a picture', {
    ...optional(mapFields),
    name,
    cols: side,
    rows: side,
    layout: z.enum(LAYOUTS).default('odd-q'),
    start: z
      .discriminatedUnion('kind', [
        z.strictObject({ kind: z.literal('blank') }),
        z.strictObject({ kind: z.literal('terrain'), id }),
        z.strictObject({ kind: z.literal('seed'), seed: shortText }),
        /** The columns span the picture, and the rows follow from its height. */
        z.strictObject({ kind: z.literal('picture'), picture }),
      ])
      .default({ kind: 'blank' }),
    fogged: z.boolean().default(false),
  }).returns<Created>(),
  'map.edit': command('Changes a map’s name, scale, numbering or picture', {
    id,
    changes: changesOf({
      ...mapFields,
      numbering: changesOf(numberingFields),
      backdrop: backdrop.nullable(),
    }),
  }),
  'map.resize': command('Adds lines at the edges, or cuts them off; hexes keep their labels', {
    id,
    left: growth,
    top: growth,
    right: growth,
    bottom: growth,
  }),
  'map.fitPicture': command('Lays the grid through two hexes of the picture, and over all of it', {
    id,
    marks: z.tuple([mapMark, mapMark]),
  }),
  'map.setLayout': command('Turns the hexes flat or pointy, or shifts the other lines', {
    id,
    layout: z.enum(LAYOUTS),
  }),
  'map.remove': command('Deletes a map with its places', { id }),
  'map.paint': command('Paints a stroke; a road or river joins the hexes that follow each other', {
    mapId: id,
    brush,
    hexes: z.array(hex).max(MAX_GRID_SIDE ** 2),
  }),
  'map.fill': command('Paints the patch of like hexes around one', {
    mapId: id,
    brush: areaBrush,
    hex,
  }),
}

export type MapError = 'noPicture' | 'badMarks' | 'offMap' | 'mapInUse' | 'mapSize' | 'cutsOff'
