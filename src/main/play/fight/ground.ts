import type { View } from '@main/engine/context'
import { areas, combatants } from '@main/store/schema'
import {
  allHexes,
  contains,
  distance,
  indexOf,
  neighbours,
  sameHex,
  type Hex,
} from '@rules/hex/grid'
import { reachable, type Step } from '@rules/hex/reach'
import type { CombatantRow, Fight } from './fights'

function costsOf({ rows }: View, fight: Fight): Map<number, number> {
  const costs = new Map<number, number>()
  for (const { kind, cost, hexes } of rows.list(areas, { fightId: fight.id })) {
    for (const index of hexes.map((hex) => indexOf(fight, hex))) {
      costs.set(index, Math.max(costs.get(index) ?? 1, kind === 'obstacle' ? Infinity : cost))
    }
  }
  return costs
}

interface Going {
  budget: number
  standing: CombatantRow[]
}

/** Friends can be passed and opponents cannot; nobody stops where another stands. */
function survey(view: View, fight: Fight, walker: CombatantRow, { budget, standing }: Going) {
  const costs = costsOf(view, fight)
  for (const { side, hex } of standing) {
    if (side !== walker.side) costs.set(indexOf(fight, hex), Infinity)
  }
  const taken = new Set(standing.map(({ hex }) => indexOf(fight, hex)))
  const costOf = (hex: Hex) => costs.get(indexOf(fight, hex)) ?? 1
  const steps = reachable(fight, walker.hex, budget, costOf)
  return { steps, costOf, isFree: ({ hex }: Step) => !taken.has(indexOf(fight, hex)) }
}

export function stepsFrom(view: View, fight: Fight, walker: CombatantRow, going: Going): Step[] {
  const { steps, isFree } = survey(view, fight, walker, going)
  return steps.filter(isFree)
}

/**
 * A cheapest way to a hex, step by step, with the cost so far; empty if there is none. Of equal
 * ones it takes that with the fewest hexes to `shun`.
 */
export function routeFrom(
  view: View,
  fight: Fight,
  walker: CombatantRow,
  { to, shun, ...going }: Going & { to: Hex; shun: (hex: Hex) => boolean },
): (Step & { isFree: boolean })[] {
  const { steps, costOf, isFree } = survey(view, fight, walker, going)
  const start = { cost: 0, shunned: 0, route: [] as Step[] }
  const ways = new Map([[indexOf(fight, walker.hex), start]])
  for (const step of steps.toSorted((a, b) => a.cost - b.cost)) {
    const [{ shunned, route } = start] = neighbours(fight.layout, step.hex)
      .flatMap((hex) => (contains(fight, hex) && ways.get(indexOf(fight, hex))) || [])
      .filter(({ cost }) => cost + costOf(step.hex) === step.cost)
      .sort((a, b) => a.shunned - b.shunned)
    const way = [...route, step]
    if (sameHex(step.hex, to))
      return isFree(step) ? way.map((each) => ({ ...each, isFree: isFree(each) })) : []
    const count = shunned + Number(shun(step.hex))
    ways.set(indexOf(fight, step.hex), { cost: step.cost, shunned: count, route: way })
  }
  return []
}

/** The free hexes, from the nearest to where a side gathers. */
export function roomFor(view: View, fight: Fight, side: CombatantRow['side']): Hex[] {
  const costs = costsOf(view, fight)
  for (const { hex } of view.rows.list(combatants, { fightId: fight.id })) {
    costs.set(indexOf(fight, hex), Infinity)
  }
  const col = Math.floor(fight.cols * (side === 'party' ? 0.25 : 0.7))
  const centre = { col, row: fight.rows >> 1 }
  const away = (hex: Hex) => distance(fight.layout, centre, hex) + Math.abs(hex.col - col)
  return allHexes(fight)
    .filter((hex) => costs.get(indexOf(fight, hex)) !== Infinity)
    .sort((a, b) => away(a) - away(b))
}
