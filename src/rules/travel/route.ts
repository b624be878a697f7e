import {
  distance,
  hexAt,
  indexOf,
  isFlatTopped,
  neighbours,
  type Grid,
  type Hex,
} from '../hex/grid'
import { centreOf } from '../hex/plane'
import { RouteQueue } from './route-queue'

export interface Ground {
  grid: Grid
  /** The price of entering a hex, by its index, in a direction of travel; `Infinity` bars it. */
  cost(index: number, direction: number): number
  /** No step costs less. */
  leastCost: number
}

/** The cheapest chain of hexes to enter, without the start; `undefined` if there is no way. */
export function findRoute(ground: Ground, from: Hex, to: Hex): Hex[] | undefined {
  const { grid, leastCost } = ground
  const { layout, cols, rows } = grid
  const [start, goal, isFlat] = [indexOf(grid, from), indexOf(grid, to), isFlatTopped(layout)]
  // Costs count from 1, so that the zeros of a new array mean "not reached".
  const [costs, cameFrom] = [new Float64Array(cols * rows), new Int32Array(cols * rows)]
  const stepsByParity = [0, 1].map((line) =>
    neighbours(layout, { col: line, row: line }).map(({ col, row }) => ({
      col: col - line,
      row: row - line,
    })),
  )
  // Among equal routes, the one nearest the straight line looks like what the GM meant.
  const strayOf = strayFromLine(grid, from, to)
  const queue = new RouteQueue()
  queue.push(0, 0, (costs[start] = 1), start)

  while (queue.size > 0) {
    const current = queue.pop()
    if (current === goal) return retrace(grid, cameFrom, start, goal)
    if (queue.cost !== costs[current]) continue
    const here = hexAt(grid, current)
    const steps = stepsByParity[(isFlat ? here.col : here.row) & 1] ?? []
    for (let direction = 0; direction < steps.length; direction++) {
      const col = here.col + (steps[direction]?.col ?? 0)
      const row = here.row + (steps[direction]?.row ?? 0)
      if (col < 0 || row < 0 || col >= cols || row >= rows) continue
      const index = row * cols + col
      const known = costs[index] || Infinity
      if (known <= queue.cost + leastCost) continue
      const cost = queue.cost + ground.cost(index, direction)
      if (cost >= known) continue
      costs[index] = cost
      cameFrom[index] = current
      const hex = { col, row }
      queue.push(cost + distance(layout, hex, to) * leastCost, strayOf(hex), cost, index)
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
