import { CHUNK_SIDE } from '@api/world/map-cells'
import { hexAt, opposite, type Grid, type Hex } from '@rules/hex/grid'
import type { Ground } from '@rules/travel/route'
import type { CellLayer } from './cells'

/**
 * Prices a map a chunk at a time, as a search reaches it. Hexes that are alike in the `kinds`
 * layers cost the same, so each kind is priced once.
 */
export function pricesOver(
  grid: Grid,
  { kinds, road }: { kinds: CellLayer[]; road: CellLayer },
  priceOf: (hex: Hex, byRoad: boolean) => number,
): Ground['cost'] {
  const { cols, rows } = grid
  const [offRoad, roads] = [new Float64Array(cols * rows), new Uint8Array(cols * rows)]
  const byKind = new Map<number, number>()

  function priceChunkOf(hex: Hex): void {
    const [left, top] = [hex.col - (hex.col % CHUNK_SIDE), hex.row - (hex.row % CHUNK_SIDE)]
    const [first, second, third] = kinds.map((layer) => layer.valuesAround(hex))
    const links = road.valuesAround(hex)
    let [lastKind, price] = [-1, 0]
    for (let row = top; row < Math.min(rows, top + CHUNK_SIDE); row++) {
      for (let col = left; col < Math.min(cols, left + CHUNK_SIDE); col++) {
        const cell = (row - top) * CHUNK_SIDE + col - left
        const kind =
          (first?.[cell] ?? 0) | ((second?.[cell] ?? 0) << 10) | ((third?.[cell] ?? 0) << 20)
        if (kind !== lastKind) {
          price = byKind.get(kind) ?? 0
          if (price === 0) byKind.set(kind, (price = priceOf({ col, row }, false)))
        }
        lastKind = kind
        offRoad[row * cols + col] = price
        roads[row * cols + col] = links[cell] ?? 0
      }
    }
  }

  return (index, direction) => {
    if (offRoad[index] === 0) priceChunkOf(hexAt(grid, index))
    const links = roads[index] ?? 0
    return links && links & (1 << opposite(direction))
      ? priceOf(hexAt(grid, index), true)
      : (offRoad[index] ?? Infinity)
  }
}
