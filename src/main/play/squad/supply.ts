import type { Entry } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import type { Stop } from '@api/play/clock'
import { isFriendly, type GroupView } from '@api/play/group'
import type { Task } from '@api/play/order'
import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { groups, holdings } from '@main/store/schema'
import { standsAt, type Group } from '../group/groups'
import { musterOf } from '../group/heads'
import { headsOnRoll } from '../group/roll'
import { getHolding, type Holding } from '../holding/holdings'

export type SupplyTask = Extract<Task, { kind: 'supply' }>

export const supplyTaskOf = ({ standingOrder: order }: Group): SupplyTask | undefined =>
  order?.task.kind === 'supply' ? order.task : undefined

export const depotOf = (view: View, { holdingId }: SupplyTask): Holding | undefined =>
  view.rows.find(holdings, holdingId) && getHolding(view, holdingId)

/** The holding of a run that can be ordered. */
export function requireRun(view: View, carrier: Group, task: SupplyTask): Holding {
  const [target, holding] = [view.rows.get(groups, task.targetId), getHolding(view, task.holdingId)]
  if (carrier.kind !== 'squad' || !isFriendly(target) || target.id === carrier.id)
    refuse('notCarrier')
  if (holding.owner !== 'ours') refuse('notOurHolding', { name: holding.name })
  if (!target.mapId) refuse('notPlaced')
  return target.mapId === carrier.mapId ? holding : refuse('otherMap')
}

const loadFor = (view: View, heads: number, { load }: SupplyTask): number =>
  Math.min(load ?? Infinity, Math.max(1, heads) * rulesOf(view).carriedPerHead)

/** What it takes on each time, beside its own food. */
export const loadOf = (view: View, carrier: Group, task: SupplyTask): number =>
  loadFor(view, headsOnRoll(view, carrier), task)

/** Where a supply run has got to; `null` under any other order. */
export function errandOf(view: View, carrier: Group): GroupView['errand'] {
  const task = supplyTaskOf(carrier)
  if (!task) return null
  const cargo = carrier.standingOrder?.cargo
  if (typeof cargo === 'number') return { stage: 'delivering', cargo }
  if (cargo && !task.repeats) return { stage: 'returning', cargo: 0 }
  const [holding, target] = [depotOf(view, task), view.rows.find(groups, task.targetId)]
  // By its full number, or the day of its setting out would tell of its losses.
  const enough = loadFor(view, musterOf(carrier).headcount, task)
  const isStocked = task.repeats && target && target.rations >= enough
  const waits = isStocked && holding && standsAt(carrier, holding)
  return { stage: waits ? 'waiting' : cargo ? 'returning' : 'fetching', cargo: 0 }
}

/** Says, of all that happens, when a run has handed over, failed, or has nothing more to do. */
export function untilHandover(view: View, groupId: string): (happening: Stop) => boolean {
  const ends: Entry['kind'][] = ['transferred', 'supplyFailed']
  return ({ groupId: id, told = [] }) => {
    if (id !== groupId) return false
    const stage = errandOf(view, view.rows.get(groups, groupId))?.stage ?? 'waiting'
    return stage === 'waiting' || told.some(({ kind }) => ends.includes(kind))
  }
}
