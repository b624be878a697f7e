import type { Entry } from '@api/base/entries'
import type { Stop } from '@api/play/clock'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import type { StandingOrder } from '@main/store/documents'
import { groups } from '@main/store/schema'
import { spotOf, Survey } from '@main/world/map/survey'
import { sum } from '@rules/arithmetic'
import { HOUR } from '@rules/calendar/time'
import type { Hex } from '@rules/hex/grid'
import { atOnce, type Activity } from '../clock/activity'
import {
  HOLDING,
  isPlaced,
  named,
  rationsPerRest,
  recordFor,
  standsAt,
  type PlacedGroup,
} from '../group/groups'
import { isInPlay } from '../group/heads'
import { holdingFor, isBesieged, stockHolding, type Holding } from '../holding/holdings'
import { report } from '../report/filing'
import { ifThereIsAWay, routeThrough } from '../travel/course'
import { depotOf, errandOf, loadOf, supplyTaskOf, type SupplyTask } from './supply'

interface Run {
  carrier: PlacedGroup
  order: StandingOrder
  task: SupplyTask
  holding: Holding
  target: PlacedGroup
}

const tell = (context: Context, carrier: PlacedGroup, entry: Entry, secrecy?: 'secret'): Stop[] => [
  { ...report(context, carrier, entry, secrecy), told: [entry] },
]

function fail(context: Context, carrier: PlacedGroup, cause: Entry<'supplyFailed'>['cause']) {
  context.rows.update(groups, carrier.id, HOLDING)
  // The cause may be a siege or a fall that the players have yet to hear of.
  return tell(context, carrier, { kind: 'supplyFailed', group: named(carrier), cause }, 'secret')
}

/** What the carrier itself eats on that way, with a camp to spare for a part of a day. */
function foodFor(view: View, { carrier, order }: Run, points: Hex[]): number {
  const route = ifThereIsAWay(() => routeThrough(view, carrier, order, points)) ?? []
  const survey = new Survey(view, carrier.mapId)
  const minutes = sum(
    route.map((hex, at) => survey.minutesBetween(route[at - 1] ?? carrier.hex, hex, carrier)),
  )
  const camps = Math.ceil(minutes / (rulesOf(view).squadRestsAfter * HOUR))
  return camps * rationsPerRest(view, carrier)
}

function loadUp(context: Context, run: Run): Stop[] {
  const { carrier, order, task, holding, target } = run
  if (isBesieged(context, holding.id)) return fail(context, carrier, 'besieged')
  const way = [target.hex, holding.hex]
  const lacking = Math.max(0, foodFor(context, run, way) - carrier.rations)
  const cargo = Math.min(loadOf(context, carrier, task), holding.rations - lacking)
  if (cargo <= 0) return fail(context, carrier, 'empty')
  const by = cargo + lacking
  stockHolding(context, holding.id, { by: -by, reason: '', group: named(carrier) })
  const loaded = { standingOrder: { ...order, cargo }, rations: carrier.rations + by }
  context.rows.update(groups, carrier.id, { ...loaded, route: [] })
  return []
}

function handOver(context: Context, run: Run, cargo: number): Stop[] {
  const { rows } = context
  const { carrier, order, holding, target } = run
  const shelter = holdingFor(context, target)
  if (shelter && shelter.id !== holdingFor(context, carrier)?.id)
    return fail(context, carrier, 'besieged')
  const amount = Math.min(cargo, carrier.rations - foodFor(context, run, [holding.hex]))
  if (amount <= 0) return fail(context, carrier, 'eaten')
  const standingOrder = { ...order, cargo: 'delivered' as const }
  rows.update(groups, carrier.id, { standingOrder, route: [], rations: carrier.rations - amount })
  rows.update(groups, target.id, { rations: target.rations + amount })
  const entry = { group: named(carrier), to: named(target), store: 'rations' as const, amount }
  return tell(context, carrier, { kind: 'transferred', ...entry })
}

function comeHome(context: Context, carrier: PlacedGroup): Stop[] {
  context.rows.update(groups, carrier.id, HOLDING)
  const at = spotOf(context.rows, carrier.mapId, carrier.hex)
  recordFor(context, carrier, { kind: 'arrived', group: named(carrier), at })
  return [{ reason: 'reported', groupId: carrier.id }]
}

/** The deed that a supply run has come to, between two hexes; nothing while it rides or waits. */
function deedOf(context: Context, carrier: PlacedGroup): (() => Stop[]) | undefined {
  const [order, task, errand] = [
    carrier.standingOrder,
    supplyTaskOf(carrier),
    errandOf(context, carrier),
  ]
  if (!order || !task || !errand || carrier.progress > 0) return undefined
  const [holding, target] = [depotOf(context, task), context.rows.find(groups, task.targetId)]
  if (!holding || (holding.owner !== 'ours' && errand.stage !== 'delivering'))
    return () => fail(context, carrier, 'holdingLost')
  const isHome = standsAt(carrier, holding)
  if (errand.stage === 'returning' && !task.repeats)
    return isHome ? () => comeHome(context, carrier) : undefined
  if (!target || !isPlaced(target) || target.mapId !== carrier.mapId || !isInPlay(target))
    return () => fail(context, carrier, 'targetLost')

  const run = { carrier, order, task, holding, target }
  if (errand.stage === 'delivering')
    return standsAt(carrier, target) ? () => handOver(context, run, errand.cargo) : undefined
  return isHome && errand.stage !== 'waiting' ? () => loadUp(context, run) : undefined
}

export function supplyActivityOf(context: Context, carrier: PlacedGroup): Activity | undefined {
  if (!deedOf(context, carrier)) return undefined
  // Another carrier may load from the same stores, or hand over to the same group, in that minute.
  return atOnce(() => {
    const current = context.rows.get(groups, carrier.id)
    return (isPlaced(current) && deedOf(context, current)?.()) || []
  })
}
