import type { Stop } from '@api/play/clock'
import { sideOf } from '@api/play/holding'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { groups, holdings, reports, sieges } from '@main/store/schema'
import { sameHex } from '@rules/hex/grid'
import type { Concern } from '../clock/concern'
import { chargeTo } from '../encounter/till'
import { destinationOf, goalMapOf, holders, standsAt, type Group } from '../group/groups'
import { isWipedOut } from '../group/heads'
import { isFreeToStorm, judgeFight, storm, watchFight } from './assault'
import { garrisonOf, getHolding, type Holding } from './holdings'
import { lookAtHoldings, newsOf, reportOn } from './news'
import { forceName, siegesOf, type Siege } from './sieges'

const isAtWalls = (group: Group, holding: Holding) =>
  standsAt(group, holding) && group.route.length === 0

function isBoundFor(group: Group, { mapId, hex }: Holding): boolean {
  const goal = destinationOf(group)
  return goal !== undefined && goalMapOf(group) === mapId && sameHex(goal, hex)
}

/** An order lapses when its group is destroyed or sent elsewhere. One that is driven off keeps it. */
function isLapsed({ taken }: Siege, holding: Holding, group: Group | undefined): boolean {
  if (!group || isWipedOut(group)) return true
  if ((sideOf(group) === holding.owner) !== Boolean(taken)) return true
  return !isAtWalls(group, holding) && (taken !== null || !isBoundFor(group, holding))
}

function review(context: Context, id: string): Stop[] {
  const { rows } = context
  const stops = judgeFight(context, rows.get(sieges, id))
  const siege = rows.get(sieges, id)
  const [holding, group] = [getHolding(context, siege.holdingId), rows.find(groups, id)]
  const arrived = group !== undefined && isAtWalls(group, holding)
  if (isLapsed(siege, holding, group)) {
    rows.remove(sieges, id)
    return stops
  }
  watchFight(context, { ...siege, arrived })
  if (arrived !== siege.arrived) {
    const assaultAt = siege.assaultAt ?? (siege.every && nowOf(context) + siege.every)
    rows.update(sieges, id, { arrived, assaultAt: arrived ? assaultAt : null })
  }
  return stops
}

/** Whoever is fighting the besieger as the siege begins is in the field, and not behind the walls. */
function shutInBy(view: View, holding: Holding, { id }: Siege): string[] {
  const ids = garrisonOf(view, holding).map((group) => group.id)
  if (holding.besiegedAt !== null) return ids
  const held = holders(view)
  return ids.filter((each) => !held.has(id) || held.get(each) !== held.get(id))
}

/** The report of the siege says as much. */
function dropArrivalReport(context: Context, groupId: string): void {
  for (const { id, entry } of context.rows.list(reports, { groupId, at: nowOf(context) }))
    if (entry.kind === 'arrived') context.rows.remove(reports, id)
}

/** Lays the siege when the first besieger has come, and lifts it when the last has gone. */
export function settleHolding(context: Context, id: string, groupId: string): Stop[] {
  const { rows } = context
  const before = getHolding(context, id)
  const first = siegesOf(context, id).find(({ arrived }) => arrived)
  const insideIds = first ? shutInBy(context, before, first) : []
  if (Boolean(first) === (before.besiegedAt !== null)) {
    if (insideIds.length < before.insideIds.length) rows.update(holdings, id, { insideIds })
    return []
  }

  rows.update(holdings, id, { besiegedAt: first ? nowOf(context) : null, insideIds })
  const holding = getHolding(context, id)
  const news = newsOf(holding)
  if (!first) return [reportOn(context, holding, { kind: 'siegeLifted', ...news }, { groupId })]
  dropArrivalReport(context, first.id)
  const entry = {
    kind: 'siegeLaid' as const,
    ...news,
    force: forceName(rows.get(groups, first.id)),
  }
  return [reportOn(context, holding, entry, { groupId: first.id, isGrave: news.owner === 'ours' })]
}

/**
 * Brings every siege into line with where the groups now stand and how their fights ended. It runs
 * after each command and each tick, so no rule that moves or destroys a group need know of sieges.
 */
export function settleSieges(context: Context): Stop[] {
  const all = context.rows.list(sieges)
  if (all.length > 0) chargeTo(context, null)
  return [
    ...all.flatMap(({ id }) => review(context, id)),
    ...all.flatMap(({ id, holdingId }) => settleHolding(context, holdingId, id)),
  ]
}

/** An assault waits while either side is held by another fight. */
const assaultTimeOf = (view: View, siege: Siege): number | null =>
  siege.arrived && !siege.taken && isFreeToStorm(view, siege) ? siege.assaultAt : null

/** A forecast knows when a siege begins, but rolls for no assault. */
export const siegesOnTheClock: Concern = {
  times: (view, mode) =>
    mode === 'play'
      ? view.rows.list(sieges).flatMap((each) => assaultTimeOf(view, each) ?? [])
      : [],

  due(context, { mode }) {
    const stops = settleSieges(context)
    if (mode !== 'play') return stops
    for (const { id } of context.rows.list(sieges)) {
      const siege = context.rows.find(sieges, id)
      if (siege && (assaultTimeOf(context, siege) ?? Infinity) <= nowOf(context))
        stops.push(...storm(context, siege), ...settleSieges(context))
    }
    lookAtHoldings(context)
    return stops
  },
}
