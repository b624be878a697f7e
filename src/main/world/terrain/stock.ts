import type { StockTerrain, Terrain } from '@api/world/terrain'

type Look = Pick<Terrain, 'colour' | 'glyph' | 'hours' | 'passable'>

// The text gives one pace, for level ground, so rough ground is slower only if the GM says so.
const land = (colour: string, glyph: Terrain['glyph']): Look => ({
  colour,
  glyph,
  hours: null,
  passable: true,
})

export const STOCK: Record<StockTerrain, Look> = {
  plains: land('#d3cf9f', null),
  fields: land('#dcc97f', 'wheat'),
  forest: land('#8fa877', 'tree'),
  hills: land('#c9b685', 'hills'),
  mountains: land('#a8a39a', 'peaks'),
  swamp: land('#8fa89b', 'reeds'),
  desert: land('#e3cf9a', 'dunes'),
  wasteland: land('#b9a58d', 'deadTree'),
  blight: land('#94727a', 'embers'),
  water: { ...land('#7fa6c4', 'waves'), passable: false },
}
