import type { MapView } from '@api/world/map'
import type { Layer } from '@api/world/map-cells'
import type { Place } from '@api/world/place'
import type { Terrain } from '@api/world/terrain'
import type { Zone } from '@api/world/zone'
import type { NumberedGrid } from '@rules/hex/labels'

/** All that is drawn of a map itself. */
export interface Land {
  map: MapView
  layers: Record<Layer, Uint16Array>
  picture: ImageBitmap | undefined
  /** By their codes in the layers. */
  terrains: Map<number, Terrain>
  zones: Map<number, Zone>
  places: Place[]
}

/** The part of it that the players' map has too. */
export interface Ground extends Pick<Land, 'layers' | 'picture'> {
  map: NumberedGrid
  terrains: Map<number, Pick<Terrain, 'colour' | 'glyph'>>
  places: (Pick<Place, 'hex' | 'name' | 'glyph'> & Partial<Place>)[]
}

/** Below this radius in pixels a hex is only a spot of colour. */
export const LEAST_DETAILED_RADIUS = 8
