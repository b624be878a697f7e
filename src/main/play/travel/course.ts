import { refuse, Refusal } from '@api/base/errors'
import type { Site } from '@api/base/fields'
import { targetIdOf, type Order } from '@api/play/order'
import type { Plan } from '@api/play/travel'
import type { View } from '@main/engine/context'
import type { StandingOrder } from '@main/store/documents'
import { groups, maps } from '@main/store/schema'
import { requireOnMap, Survey } from '@main/world/map/survey'
import { sameHex, type Hex } from '@rules/hex/grid'
import { labelOf } from '@rules/hex/labels'
import { findRoute } from '@rules/travel/route'
import {
  goalMapOf,
  HOLDING,
  isPlaced,
  placed,
  standsAt,
  type Group,
  type PlacedGroup,
} from '../group/groups'
import { travellerOf } from '../group/walkers'
import { requireRun } from '../squad/supply'

/** The hexes to enter now, and those to take up after them. */
interface Course extends Pick<StandingOrder, 'onward' | 'outward'> {
  route: Hex[]
}

/** The best way from where a group stands through each point in turn. */
export function routeThrough(view: View, group: PlacedGroup, order: Order, points: Hex[]): Hex[] {
  const survey = new Survey(view, group.mapId)
  if (survey.map.manual) refuse('typedTime')
  requireOnMap(survey.map, points)
  const ground = survey.groundFor(travellerOf(view, group), order.prefer)
  return points.flatMap(
    (to, index) =>
      findRoute(ground, points[index - 1] ?? group.hex, to) ??
      refuse('unreachable', { hex: labelOf(survey.map, to) }),
  )
}

const hexOn = (group: PlacedGroup, { mapId, hex }: Site): Hex =>
  mapId === group.mapId ? hex : refuse('otherMap')

export function courseOf(
  view: View,
  group: PlacedGroup,
  order: Order,
  { to, via }: Pick<Plan, 'to' | 'via'>,
): Course {
  const { task } = order
  const through = (goal: Hex) => routeThrough(view, group, order, [...via, goal])
  const away = (route: Hex[]) => (route.length > 0 ? route : refuse('alreadyThere'))
  if (task.kind === 'follow') {
    const target = placed(view.rows.get(groups, task.targetId))
    return { route: routeThrough(view, group, order, [hexOn(group, target)]), onward: [] }
  }
  if (task.kind === 'supply') {
    const depot = hexOn(group, requireRun(view, group, task))
    return { route: routeThrough(view, group, order, [depot]), onward: [] }
  }
  if (task.kind === 'return') {
    return { route: away(through(hexOn(group, group.base ?? refuse('noBase')))), onward: [] }
  }

  const goal = to ?? refuse('noRoute')
  const back = () => routeThrough(view, { ...group, hex: goal }, order, [group.hex])
  switch (task.kind) {
    case 'march':
      return { route: away(through(goal)), onward: [] }
    case 'salvage':
      return { route: through(goal), onward: [] }
    case 'scout':
      return { route: away(through(goal)), onward: task.returns ? back() : [] }
    case 'patrol': {
      const out = through(goal)
      const round = away([...out, ...back()])
      return { route: round, onward: round, outward: out.length }
    }
    case 'passage': {
      const { mapId = group.mapId } = task
      requireOnMap(view.rows.get(maps, mapId), [goal])
      return { route: away(standsAt(group, { mapId, hex: goal }) ? [] : [goal]), onward: [] }
    }
  }
}

/** What `attempt` gives, or `undefined` where the GM would have been told that there is no way. */
export function ifThereIsAWay<Value>(attempt: () => Value): Value | undefined {
  try {
    return attempt()
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

/** How a group that is set down elsewhere goes on: along its route if it lands on it, else anew. */
export function courseFrom(view: View, group: Group, site: Site): Partial<Group> {
  const { standingOrder: order, route } = group
  const goal = route.at(-1) ?? (order?.task.kind === 'salvage' ? group.hex : null)
  if (targetIdOf(order?.task)) return { route: [], progress: 0 }
  if (!order || !goal || !isPlaced(group) || goalMapOf(group) !== site.mapId) return HOLDING

  const reached = route.findIndex((hex) => sameHex(hex, site.hex))
  const rest =
    reached >= 0
      ? route.slice(reached + 1)
      : ifThereIsAWay(() => routeThrough(view, { ...group, ...site }, order, [goal]))
  if (!rest || order.task.kind === 'passage') return HOLDING
  if (rest.length > 0 || order.task.kind === 'salvage') return { route: rest, progress: 0 }
  return order.task.kind === 'patrol' ? { route: order.onward, progress: 0 } : HOLDING
}
