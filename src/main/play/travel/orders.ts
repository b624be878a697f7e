import { refuse } from '@api/base/errors'
import { targetIdOf, type Order } from '@api/play/order'
import type { Plan } from '@api/play/travel'
import type { Context } from '@main/engine/context'
import { groups, heroes } from '@main/store/schema'
import { knownSpotOf } from '@main/world/map/survey'
import { sameHex } from '@rules/hex/grid'
import {
  goalMapOf,
  HOLDING,
  named,
  placed,
  recordBetween,
  recordFor,
  type Group,
} from '../group/groups'
import { courseOf } from './course'
import { leadersOf } from './following'

export function orderOf({ kind }: Group, plan: Plan): Order {
  const { task = { kind: 'march' }, prefer, pace = kind === 'party' ? 'forced' : 'camping' } = plan
  return { task, prefer, pace }
}

export function giveOrder(context: Context, plan: Plan): void {
  const { rows } = context
  const group = placed(rows.get(groups, plan.groupId))
  context.about(group.name)
  if (group.kind === 'party' && rows.count(heroes, { groupId: group.id, status: 'active' }) === 0)
    refuse('noHeroes')
  const stuck = context.game.road.whoIsStuck(context, group)
  if (stuck) refuse('cannotWalk', { name: stuck })
  if (!plan.task && !plan.to) return carryOn(context, group, plan)

  const order = orderOf(group, plan)
  const { task } = order
  const targetId = targetIdOf(task)
  const target = targetId ? rows.get(groups, targetId) : null
  if (
    target &&
    task.kind === 'follow' &&
    [target, ...leadersOf(context, target)].some(({ id }) => id === group.id)
  ) {
    refuse('followsItself')
  }

  const { route, ...ahead } = courseOf(context, group, order, plan)
  const [oldFirst, newFirst] = [group.route[0], route[0]]
  const isTyped = [task, group.standingOrder?.task].some((each) => each?.kind === 'passage')
  const progress =
    oldFirst && newFirst && sameHex(oldFirst, newFirst) && !isTyped ? group.progress : 0
  const told = group.standingOrder?.unfed && { unfed: true }
  const changes = { standingOrder: { ...order, ...ahead, ...told }, route, progress, halted: false }
  rows.update(groups, group.id, changes)

  const goal = task.kind === 'return' ? group.base?.hex : plan.to
  const mapId = goalMapOf({ ...group, ...changes }) ?? group.mapId
  const to = goal && !target ? knownSpotOf(rows, mapId, goal) : null
  const entry = { group: named(group), order, to, target: target && named(target) }
  recordBetween(context, group, target ?? group, { kind: 'ordered', ...entry })
}

function carryOn({ rows }: Context, group: Group, { pace }: Plan): void {
  const order = group.standingOrder ?? refuse('noRoute')
  rows.update(groups, group.id, {
    halted: false,
    standingOrder: { ...order, pace: pace ?? order.pace },
  })
}

export function halt(context: Context, groupId: string): void {
  const group = context.rows.get(groups, groupId)
  context.about(group.name)
  context.rows.update(groups, groupId, { ...HOLDING, queue: [] })
  if (!group.standingOrder) return
  const entry = { group: named(group), order: null, to: null, target: null }
  recordFor(context, group, { kind: 'ordered', ...entry })
}
