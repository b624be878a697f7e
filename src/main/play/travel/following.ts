import { targetIdOf } from '@api/play/order'
import type { Context, View } from '@main/engine/context'
import { groups, maps } from '@main/store/schema'
import { distance, type Hex } from '@rules/hex/grid'
import { goalMapOf, holderOf, isPlaced, type Group, type PlacedGroup } from '../group/groups'
import { depotOf, errandOf, supplyTaskOf } from '../squad/supply'
import { ifThereIsAWay, routeThrough } from './course'

/** A follower keeps its way until the leader is off its end by more than a hex in so many of it. */
const HEXES_TO_A_STRAY = 16

export function leaderOf({ rows }: View, { standingOrder: order }: Group): Group | undefined {
  const id = targetIdOf(order?.task)
  return id ? rows.find(groups, id) : undefined
}

/** The group that this one follows, the one that that one follows, and so on. */
export function leadersOf(view: View, group: Group): Group[] {
  const leaders: Group[] = []
  for (let next = leaderOf(view, group); next; next = leaderOf(view, next)) {
    const { id } = next
    if (leaders.some((each) => each.id === id)) break
    leaders.push(next)
  }
  return leaders
}

/** A follower makes for the hex that its leader is entering, and so keeps abreast of it. */
function headingOf(view: View, leader: PlacedGroup): Hex {
  const waits = leader.halted || leader.camp !== null || holderOf(view, leader.id) !== null
  return (waits || goalMapOf(leader) !== leader.mapId ? undefined : leader.route[0]) ?? leader.hex
}

/** A carrier is after its group only while it has a load for it. */
function goalOf(view: View, group: PlacedGroup): Hex | undefined {
  const supply = supplyTaskOf(group)
  if (supply && errandOf(view, group)?.stage !== 'delivering') {
    const holding = depotOf(view, supply)
    return holding?.mapId === group.mapId ? holding.hex : undefined
  }
  const leader = leaderOf(view, group)
  return leader && isPlaced(leader) && leader.mapId === group.mapId
    ? headingOf(view, leader)
    : undefined
}

/** Turns a follower after its leader, between two hexes. `undefined` if the trail is lost. */
export function steer(context: Context, group: PlacedGroup): PlacedGroup | undefined {
  const { standingOrder: order, route: old, progress } = group
  if (!order || !targetIdOf(order.task) || progress > 0) return group
  const goal = goalOf(context, group)
  if (!goal) return undefined
  const stray = distance(context.rows.get(maps, group.mapId).layout, goal, old.at(-1) ?? group.hex)
  if (stray * HEXES_TO_A_STRAY <= old.length) return group
  const route = ifThereIsAWay(() => routeThrough(context, group, order, [goal]))
  if (route) context.rows.update(groups, group.id, { route })
  return route && { ...group, route }
}
