import type { Context, View } from '@main/engine/context'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import type { ClockMode } from '@main/engine/game'
import type { Camp } from '@main/store/documents'
import { groups } from '@main/store/schema'
import { HOUR } from '@rules/calendar/time'
import { REST_MINUTES, type RestKind } from '@rules/travel/rest'
import { atOnce, type Activity } from '../clock/activity'
import {
  rationsPerRest,
  named,
  recordFor,
  standsAt,
  type Group,
  type PlacedGroup,
} from '../group/groups'
import { rationsAtHand } from '../holding/holdings'
import { leaderOf } from '../travel/following'
import { restOf } from './resting'

export const blankCamp = (rest: RestKind): Camp => ({
  rest,
  minutesLeft: REST_MINUTES[rest],
  planned: false,
  watched: false,
  withholdRefresh: false,
  meals: [],
  works: [],
})

export function startCamp(context: Context, group: Group, camp: Camp): void {
  context.rows.update(groups, group.id, { camp, lastRestBegan: nowOf(context) })
}

/**
 * A party camps before a hex that would tire someone. Any other group camps once its hours are up,
 * before a hex that would take it past them, or beside the leader that it follows.
 */
function needsCamp(view: View, group: PlacedGroup, nextMinutes: number): boolean {
  const { kind, marched, progress, standingOrder: order } = group
  if (progress > 0 || order?.pace === 'forced') return false
  if (kind === 'party') return nextMinutes > 0 && view.game.road.wouldTire(view, group, nextMinutes)
  if (marched === 0) return false
  const [limit, leader] = [rulesOf(view).squadRestsAfter * HOUR, leaderOf(view, group)]
  const isLeaderCamped = leader !== undefined && leader.camp !== null && standsAt(leader, group)
  return isLeaderCamped || marched >= limit || marched + nextMinutes > limit
}

/** The camp that a group makes by itself before its next hex, if it needs one. */
export function campOnTheWay(
  context: Context,
  group: PlacedGroup,
  nextMinutes: number,
  mode: ClockMode,
): Activity | undefined {
  if (!needsCamp(context, group, nextMinutes)) return undefined
  const { id: groupId, kind, standingOrder: order } = group
  if (kind === 'party' && order && rationsAtHand(context, group) < rationsPerRest(context, group)) {
    // Who goes without is the GM's choice. They are asked once, and camps return with the food.
    if (order.unfed) return undefined
    return atOnce(() => {
      context.rows.update(groups, groupId, { standingOrder: { ...order, unfed: true } })
      recordFor(context, group, { kind: 'starving', group: named(group) })
      return [{ reason: 'hungry', groupId }]
    })
  }
  if (order?.unfed)
    context.rows.update(groups, groupId, { standingOrder: { ...order, unfed: false } })
  const camp = { ...blankCamp('normal'), planned: true }
  startCamp(context, group, camp)
  if (kind === 'party') {
    recordFor(context, group, { kind: 'campMade', group: named(group), rest: camp.rest })
  }
  return restOf(context, group, camp, mode)
}
