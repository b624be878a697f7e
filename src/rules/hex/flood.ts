import { contains, indexOf, neighbours, type Grid, type Hex } from './grid'

/** The patch of touching hexes that have the same value as the first. */
export function patchAround(grid: Grid, start: Hex, valueAt: (hex: Hex) => number): Hex[] {
  const value = valueAt(start)
  const seen = new Uint8Array(grid.cols * grid.rows)
  seen[indexOf(grid, start)] = 1
  const patch = [start]
  for (const hex of patch) {
    for (const next of neighbours(grid.layout, hex)) {
      if (!contains(grid, next) || seen[indexOf(grid, next)]) continue
      seen[indexOf(grid, next)] = 1
      if (valueAt(next) === value) patch.push(next)
    }
  }
  return patch
}
