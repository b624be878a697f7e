import { z } from 'zod'
import { command, query } from '@api/base/contract'
import {
  changesOf,
  colour,
  hexHours,
  id,
  name,
  optional,
  type Created,
  type Named,
} from '@api/base/fields'
import { TERRAIN_GLYPHS, type Glyph } from '@api/base/glyphs'
import type { Going } from '@rules/travel/pace'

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

export interface Terrain extends Named, Going {
  code: number
  colour: string
  glyph: Glyph | null
}

export const terrainFields = {
  name,
  colour,
  glyph: z.enum(TERRAIN_GLYPHS).nullable(),
  hours: hexHours.nullable(),
  passable: z.boolean(),
}

export const terrainApi = {
  'terrain.list': query('Every terrain', {}).returns<Terrain[]>(),
  'terrain.create': command('Adds a terrain', {
    ...optional(terrainFields),
    name,
  }).returns<Created>(),
  'terrain.edit': command('Changes a terrain', { id, changes: changesOf(terrainFields) }),
  'terrain.remove': command('Deletes a terrain and clears its hexes', { id }),
}
