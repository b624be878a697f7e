import type { Grid, Hex } from '../hex/grid'
import type { Table } from '../tables/table'

export const MAX_STOCKED_HEXES = 2500

/** How many hexes there are to one place. */
export const DENSITIES = { sparse: 10, usual: 6, dense: 4 } as const
export type Density = keyof typeof DENSITIES

/** A hex that may take a place. */
export interface Spot {
  hex: Hex
  terrainId: string | null
  /** The highest rating that may be met there; 0 where it is safe. */
  danger: number
  /** A road or a river runs through it. */
  onWay: boolean
}

/** Something that the campaign already has. */
export interface Known {
  id: string
  name: string
}

/** All that the stocker knows of a campaign. */
export interface Ground {
  grid: Grid
  spots: Spot[]
  /** Those of the map. Rumours are heard in its settlements too. */
  places: (Known & { hex: Hex; isSettlement: boolean })[]
  factions: Known[]
  foes: Known[]
  /** Those of all its places and people, which are not given again. */
  takenNames: string[]
  terrainIds: string[]
  tables: Table[]
}

export const placesFor = (hexes: number, density: Density): number =>
  Math.ceil(hexes / DENSITIES[density])
