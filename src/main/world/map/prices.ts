import { CHUNK_SIDE } from '@api/world/map-cells'
import { opposite, type Grid, type Hex } from '@rules/hex/grid'
import type { Ground } from '@rules/travel/route'
import type { CellLayer } from './cells'

type Cells = Record<'first' | 'second' | 'third' | 'links', Uint16Array>

const NO_LAYER = new Uint16Array(CHUNK_SIDE * CHUNK_SIDE)

/**
 * Prices the hexes that a search reaches, straight from their chunks. Hexes that are alike in the
 * `kinds` layers cost the same, so each kind is priced once.
 */
export class PricedGround implements Ground {
  private readonly across: number
  private readonly chunks: (Cells | null)[]
  private readonly byKind: number[] = []

  constructor(
    readonly grid: Grid,
    readonly leastCost: number,
    private readonly layers: { kinds: CellLayer[]; road: CellLayer },
    private readonly priceOf: (hex: Hex, byRoad: boolean) => number,
  ) {
    this.across = Math.ceil(grid.cols / CHUNK_SIDE)
    this.chunks = Array<null>(this.across * Math.ceil(grid.rows / CHUNK_SIDE)).fill(null)
  }

  cost(col: number, row: number, direction: number): number {
    const slot = ((row / CHUNK_SIDE) | 0) * this.across + ((col / CHUNK_SIDE) | 0)
    const { first, second, third, links } = (this.chunks[slot] ??= this.cellsAround({ col, row }))
    const cell = (row % CHUNK_SIDE) * CHUNK_SIDE + (col % CHUNK_SIDE)
    const roads = links[cell] ?? 0
    if (roads && roads & (1 << opposite(direction))) return this.priceOf({ col, row }, true)
    const kind = (first[cell] ?? 0) | ((second[cell] ?? 0) << 10) | ((third[cell] ?? 0) << 20)
    return (this.byKind[kind] ??= this.priceOf({ col, row }, false))
  }

  private cellsAround(hex: Hex): Cells {
    const { kinds, road } = this.layers
    const [first = NO_LAYER, second = NO_LAYER, third = NO_LAYER] = kinds.map((layer) =>
      layer.valuesAround(hex),
    )
    return { first, second, third, links: road.valuesAround(hex) }
  }
}
