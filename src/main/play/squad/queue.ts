import { refuse } from '@api/base/errors'
import { isEndless, MAX_QUEUE, type QueuedOrder, type Task } from '@api/play/order'
import type { Plan } from '@api/play/travel'
import type { Context, View } from '@main/engine/context'
import { groups, maps } from '@main/store/schema'
import { knownSpotOf } from '@main/world/map/survey'
import type { Hex } from '@rules/hex/grid'
import { atOnce, type Activity } from '../clock/activity'
import { named, placed, type Group, type PlacedGroup } from '../group/groups'
import { report } from '../report/filing'
import { courseOf, ifThereIsAWay } from '../travel/course'
import { giveOrder, orderOf } from '../travel/orders'
import { depotOf, supplyTaskOf } from './supply'

const wayOf = ({ to, via }: QueuedOrder) => ({ via, ...(to && { to }) })

/** Where the order that a group has now will leave it. */
function endOf(view: View, group: PlacedGroup): Hex {
  const supply = supplyTaskOf(group)
  const depot = supply && depotOf(view, supply)
  return depot?.hex ?? group.standingOrder?.onward.at(-1) ?? group.route.at(-1) ?? group.hex
}

/** The way of each order of the queue, from where the one before it ends. */
export function queuedRoutes(view: View, group: PlacedGroup): Hex[][] {
  let hex = endOf(view, group)
  return group.queue.map((order) => {
    const course = ifThereIsAWay(() => courseOf(view, { ...group, hex }, order, wayOf(order)))
    if (!course || order.mapId !== group.mapId) return []
    const route = order.task.kind === 'scout' ? [...course.route, ...course.onward] : course.route
    hex = route.at(-1) ?? hex
    return route
  })
}

function requireTurns({ standingOrder, mapId }: Group, queue: QueuedOrder[]): void {
  const all: Task[] = [...(standingOrder ? [standingOrder] : []), ...queue].map(({ task }) => task)
  for (const task of all.slice(0, -1)) {
    if (isEndless(task)) refuse('endlessOrder')
    if (task.kind === 'passage' && (task.mapId ?? mapId) !== mapId) refuse('afterCrossing')
  }
}

/** A group that has nothing to do takes it up at once. */
export function enqueue(context: Context, plan: Plan): void {
  const group = placed(context.rows.get(groups, plan.groupId))
  if (group.kind === 'party') refuse('squadOnly')
  if (!plan.task && !plan.to) refuse('noRoute')
  if (!group.standingOrder && group.queue.length === 0) return giveOrder(context, plan)
  if (group.queue.length >= MAX_QUEUE) refuse('limitReached', { limit: MAX_QUEUE })
  context.about(group.name)

  const order = orderOf(group, plan)
  const mapId = (order.task.kind === 'passage' ? order.task.mapId : undefined) ?? group.mapId
  const queue = [...group.queue, { ...order, mapId, to: plan.to ?? null, via: plan.via }]
  requireTurns(group, queue)
  const hex = queuedRoutes(context, group).flat().at(-1) ?? endOf(context, group)
  // Refuses now whatever would be refused from there.
  courseOf(context, { ...group, hex }, order, plan)
  context.rows.update(groups, group.id, { queue })
}

/** Takes an order out of the queue, and puts it back at `toIndex` if there is one. */
export function requeue(context: Context, groupId: string, index: number, toIndex?: number): void {
  const group = context.rows.get(groups, groupId)
  const order = group.queue[index] ?? refuse('noSuchOrder')
  context.about(group.name)
  context.assume('order', order.task.kind)
  const others = group.queue.toSpliced(index, 1)
  const queue = toIndex === undefined ? others : others.toSpliced(toIndex, 0, order)
  if (toIndex !== undefined) requireTurns(group, queue)
  context.rows.update(groups, groupId, { queue })
}

export const goalSpotOf = ({ rows }: View, { mapId, to }: QueuedOrder) =>
  to && rows.find(maps, mapId) ? knownSpotOf(rows, mapId, to) : null

function takeUp(context: Context, group: PlacedGroup, order: QueuedOrder): boolean {
  const { task, prefer, pace, mapId, to } = order
  if (to && mapId !== group.mapId && task.kind !== 'passage') return false
  // The step is about the time that passes, and not about this group.
  const unnamed = { ...context, about: () => undefined }
  const plan = { groupId: group.id, task, prefer, pace, ...wayOf(order) }
  return ifThereIsAWay(() => (giveOrder(unnamed, plan), true)) ?? false
}

/** A group that has done what it was told takes up its next order. */
export function nextOrderOf(context: Context, group: PlacedGroup): Activity | undefined {
  const [order, ...queue] = group.queue
  if (!order || group.standingOrder) return undefined
  return atOnce(() => {
    context.rows.update(groups, group.id, { queue })
    if (takeUp(context, group, order)) return []
    const entry = { group: named(group), task: order.task.kind, to: goalSpotOf(context, order) }
    return [report(context, group, { kind: 'orderDropped', ...entry }, 'secret')]
  })
}
