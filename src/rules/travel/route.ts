import {
  contains,
  hexAt,
  indexOf,
  isFlatTopped,
  neighbours,
  opposite,
  toAxial,
  type Grid,
  type Hex,
} from '../hex/grid'
import { centreOf } from '../hex/plane'
import { RouteQueue } from './route-queue'

export interface Ground {
  grid: Grid
  /** The price of entering a hex in a direction of travel; `Infinity` bars it. */
  cost(col: number, row: number, direction: number): number
  /** No step costs less. */
  leastCost: number
}

const DIRECTIONS = 6

/** Fresh memory for a large map costs more than searching it, so one search leaves it to the next. */
let scratch = { costs: new Float64Array(0), settled: new Uint8Array(0) }

/** The cheapest chain of hexes to enter, without the start; `undefined` if there is no way. */
export function findRoute(ground: Ground, from: Hex, to: Hex): Hex[] | undefined {
  const costs = new Search(ground, to).from(from)
  return costs && retrace(ground, costs, from, to)
}

/**
 * A*, which settles every hex of every cheapest route. It works on numbers alone, as it may pass
 * over a quarter of a million hexes.
 */
class Search {
  private readonly costs: Float64Array
  private readonly settled: Uint8Array
  private readonly queue = new RouteQueue()
  /** For an even line and an odd one, the column and the row of the step in each direction. */
  private readonly steps: Int8Array
  private readonly cols: number
  private readonly rows: number
  private readonly isFlat: boolean
  private readonly shift: number
  private readonly end: { q: number; r: number }

  constructor(
    private readonly ground: Ground,
    private readonly to: Hex,
  ) {
    const { layout, cols, rows } = ground.grid
    const size = cols * rows
    if (scratch.costs.length < size)
      scratch = { costs: new Float64Array(size), settled: new Uint8Array(size) }
    this.costs = scratch.costs.fill(Infinity, 0, size)
    this.settled = scratch.settled.fill(0, 0, size)
    this.steps = Int8Array.from(
      [0, 1].flatMap((line) =>
        neighbours(layout, { col: line, row: line }).flatMap(({ col, row }) => [
          col - line,
          row - line,
        ]),
      ),
    )
    this.cols = cols
    this.rows = rows
    this.isFlat = isFlatTopped(layout)
    this.shift = layout.startsWith('odd') ? 0 : 1
    this.end = toAxial(layout, to)
  }

  from(start: Hex): Float64Array | undefined {
    const { ground, costs, queue } = this
    const [first, goal] = [indexOf(ground.grid, start), indexOf(ground.grid, this.to)]
    costs[first] = 0
    queue.add(0, first)
    const best = () => costs[goal] ?? Infinity
    for (let next = queue.takeLowest(); next && next.estimate <= best(); next = queue.takeLowest())
      this.settle(next.hexes)
    return best() < Infinity ? costs : undefined
  }

  private settle(hexes: number[]): void {
    const { ground, costs, settled, queue, steps, cols, rows, isFlat, shift, end } = this
    const { leastCost } = ground
    for (const current of hexes) {
      if (settled[current]) continue
      settled[current] = 1
      const fromRow = (current / cols) | 0
      const fromCol = current - fromRow * cols
      const firstStep = ((isFlat ? fromCol : fromRow) & 1) * DIRECTIONS
      const reached = costs[current] ?? 0
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const col = fromCol + (steps[2 * (firstStep + direction)] ?? 0)
        const row = fromRow + (steps[2 * (firstStep + direction) + 1] ?? 0)
        if (col < 0 || row < 0 || col >= cols || row >= rows) continue
        const index = row * cols + col
        const known = costs[index] ?? 0
        if (reached + leastCost >= known) continue
        const cost = reached + ground.cost(col, row, direction)
        if (cost >= known) continue
        costs[index] = cost
        const q = (isFlat ? col : col - ((row + shift) >> 1)) - end.q
        const r = (isFlat ? row - ((col + shift) >> 1) : row) - end.r
        const hexesLeft = (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) >> 1
        queue.add(cost + hexesLeft * leastCost, index)
      }
    }
  }
}

/** Among equal routes, the one nearest the straight line looks like what the GM meant. */
function retrace(ground: Ground, costs: Float64Array, from: Hex, to: Hex): Hex[] {
  const { grid } = ground
  const [a, b] = [centreOf(grid.layout, from), centreOf(grid.layout, to)]
  function strayOf(hex: Hex): number {
    const { x, y } = centreOf(grid.layout, hex)
    return Math.round(Math.abs((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x)) * 1000)
  }

  const route: Hex[] = []
  for (let index = indexOf(grid, to); index !== indexOf(grid, from);) {
    const here = hexAt(grid, index)
    route.push(here)
    const leadsHere = (hex: Hex, direction: number) =>
      contains(grid, hex) &&
      (costs[indexOf(grid, hex)] ?? Infinity) +
        ground.cost(here.col, here.row, opposite(direction)) ===
        costs[index]
    const [before = from] = neighbours(grid.layout, here)
      .filter(leadsHere)
      .sort((one, other) => strayOf(one) - strayOf(other))
    index = indexOf(grid, before)
  }
  return route.reverse()
}
