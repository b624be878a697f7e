import TinyQueue from 'tinyqueue'
import { contains, hexAt, indexOf, neighbours, type Grid, type Hex } from './grid'

export interface Step {
  hex: Hex
  cost: number
}

/** Every hex that can be reached for no more than `budget`, with its least cost. */
export function reachable(
  grid: Grid,
  from: Hex,
  budget: number,
  costOf: (hex: Hex) => number,
): Step[] {
  const costs = new Map([[indexOf(grid, from), 0]])
  const queue = new TinyQueue<Step>([{ hex: from, cost: 0 }], (a, b) => a.cost - b.cost)
  for (let step = queue.pop(); step; step = queue.pop()) {
    for (const hex of neighbours(grid.layout, step.hex).filter((each) => contains(grid, each))) {
      const [index, cost] = [indexOf(grid, hex), step.cost + costOf(hex)]
      if (cost > budget || cost >= (costs.get(index) ?? Infinity)) continue
      costs.set(index, cost)
      queue.push({ hex, cost })
    }
  }
  return [...costs].slice(1).map(([index, cost]) => ({ hex: hexAt(grid, index), cost }))
}
