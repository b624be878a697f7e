import type { View } from '@main/engine/context'
import { areas, combatants } from '@main/store/schema'
import { allHexes, distance, indexOf, type Hex } from '@rules/hex/grid'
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

/** Friends can be passed and opponents cannot; nobody stops where another stands. */
export function stepsFrom(
  view: View,
  fight: Fight,
  walker: CombatantRow,
  { budget, standing }: { budget: number; standing: CombatantRow[] },
): Step[] {
  const costs = costsOf(view, fight)
  for (const { side, hex } of standing) {
    if (side !== walker.side) costs.set(indexOf(fight, hex), Infinity)
  }
  const taken = new Set(standing.map(({ hex }) => indexOf(fight, hex)))
  return reachable(fight, walker.hex, budget, (hex) => costs.get(indexOf(fight, hex)) ?? 1).filter(
    ({ hex }) => !taken.has(indexOf(fight, hex)),
  )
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
