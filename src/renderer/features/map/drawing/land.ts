import type { MapView, Place, Terrain, Zone } from '@api/map'
import type { Layer } from '@api/map-cells'

/** All that is drawn of a map itself. */
export interface Land {
  map: MapView
  layers: Record<Layer, Uint16Array>
  /** By their codes in the layers. */
  terrains: Map<number, Terrain>
  zones: Map<number, Zone>
  places: Place[]
}

/** Below this radius in pixels a hex is only a spot of colour. */
export const LEAST_DETAILED_RADIUS = 8
