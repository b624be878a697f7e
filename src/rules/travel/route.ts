import TinyQueue from 'tinyqueue'
import { contains, distance, hexAt, indexOf, neighbours, type Grid, type Hex } from '../hex/grid'
import { centreOf } from '../hex/plane'

export interface Ground {
  grid: Grid
  /** The price of entering a hex from the given direction of travel; `Infinity` bars it. */
  cost(to: Hex, direction: number): number
  /** No step costs less. */
  leastCost: number
}

interface Candidate {
  index: number
  cost: number
  estimate: number
  stray: number
}

/** The cheapest chain of hexes to enter, without the start; `undefined` if there is no way. */
export function findRoute(ground: Ground, from: Hex, to: Hex): Hex[] | undefined {
  const { grid } = ground
  const [start, goal] = [indexOf(grid, from), indexOf(grid, to)]
  const costs = new Float64Array(grid.cols * grid.rows).fill(Infinity)
  const cameFrom = new Int32Array(costs.length)
  const strayOf = strayFromLine(grid, from, to)
  // Among equal routes, the one nearest the straight line looks like what the GM meant.
  const queue = new TinyQueue<Candidate>([], (a, b) => a.estimate - b.estimate || a.stray - b.stray)
  costs[start] = 0
  queue.push({ index: start, cost: 0, estimate: 0, stray: 0 })

  for (let current = queue.pop(); current; current = queue.pop()) {
    if (current.index === goal) return retrace(grid, cameFrom, start, goal)
    if (current.cost !== costs[current.index]) continue
    for (const [direction, hex] of neighbours(grid.layout, hexAt(grid, current.index)).entries()) {
      if (!contains(grid, hex)) continue
      const index = indexOf(grid, hex)
      const cost = current.cost + ground.cost(hex, direction)
      if (cost >= (costs[index] ?? 0)) continue
      costs[index] = cost
      cameFrom[index] = current.index
      const estimate = cost + distance(grid.layout, hex, to) * ground.leastCost
      queue.push({ index, cost, estimate, stray: strayOf(hex) })
    }
  }
  return undefined
}

function strayFromLine({ layout }: Grid, from: Hex, to: Hex): (hex: Hex) => number {
  const [a, b] = [centreOf(layout, from), centreOf(layout, to)]
  return (hex) => {
    const { x, y } = centreOf(layout, hex)
    return Math.round(Math.abs((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x)) * 1000)
  }
}

function retrace(grid: Grid, cameFrom: Int32Array, start: number, goal: number): Hex[] {
  const route: Hex[] = []
  for (let index = goal; index !== start; index = cameFrom[index] ?? start) {
    route.push(hexAt(grid, index))
  }
  return route.reverse()
}
