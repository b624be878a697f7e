import { refuse } from '@api/base/errors'
import { LIMITS } from '@api/base/fields'
import type { Stop } from '@api/play/clock'
import type { Forecast, Plan } from '@api/play/travel'
import { rehearsal, type Context, type View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { chronicle, encounters, groups } from '@main/store/schema'
import { spotOf } from '@main/world/map/survey'
import { DAY } from '@rules/calendar/time'
import type { Hex } from '@rules/hex/grid'
import { advanceClock, isMove } from '../clock/advance'
import { placed, type PlacedGroup } from '../group/groups'
import { errandOf, untilHandover } from '../squad/supply'
import { giveOrder } from './orders'

export interface Rehearsed {
  /** The group as it sets out. */
  group: PlacedGroup
  /** The hexes that it entered, and what it wrote in the chronicle on the way. */
  path: Hex[]
  lines: Row<typeof chronicle>[]
  hungry: Forecast['hungry']
  failing: Forecast['failing']
}

/** Gives the order as if the group were free to go now. */
function setOut(context: Context, plan: Plan, rations?: number): PlacedGroup {
  const [{ rows }, { groupId }] = [context, plan]
  for (const each of rows.list(encounters, { open: true })) {
    if ([each.groupId, each.forceId].includes(groupId)) rows.remove(encounters, each.id)
  }
  const { kind, camp } = rows.get(groups, groupId)
  if (kind === 'party' && !camp?.planned) rows.update(groups, groupId, { camp: null })
  if (rations) rows.update(groups, groupId, { rations })
  giveOrder(context, plan)
  return placed(rows.get(groups, groupId))
}

function refuseBlocked(lines: Row<typeof chronicle>[]): never {
  const { entry } = lines.findLast((line) => line.entry.kind === 'blocked') ?? {}
  if (entry?.kind !== 'blocked') return refuse('otherMap')
  if (entry.stuck) refuse('cannotWalk', { name: entry.stuck })
  return refuse('unreachable', { hex: entry.at.label })
}

interface Terms {
  /** In place of those that the group holds. */
  rations?: number
  /** The other groups march and eat too, which takes longer to work out. */
  withOthers?: boolean
}

/** Rehearses an order on the real clock, with the event dice left out. */
export function rehearse(view: View, plan: Plan, { rations, withOthers }: Terms = {}): Rehearsed {
  const context = rehearsal(view)
  const group = setOut(context, plan, rations)
  const { id: groupId, route, standingOrder: order } = group
  const stage = errandOf(context, group)?.stage
  const planned = route.length + (order?.task.kind === 'scout' ? order.onward.length : 0)
  // How far a supply run goes is known only once it has caught up with its group.
  let hexes = stage && stage !== 'waiting' ? Infinity : planned
  const handsOver = stage && untilHandover(context, groupId)
  const current = () => placed(context.rows.get(groups, groupId))
  const lines = () => context.rows.writtenTo(chronicle).filter((line) => line.groupId === groupId)

  const path: Hex[] = []
  function awaits(stop: Stop): boolean {
    if (stop.groupId !== groupId) return false
    if (isMove(stop)) path.push(current().hex)
    if (handsOver?.(stop)) hexes = path.length
    return path.length === hexes
  }
  const onlyId = withOthers ? undefined : groupId
  let hungry: Rehearsed['hungry'] = null
  const failing: Rehearsed['failing'] = []
  while (path.length < hexes) {
    const { reached, stops } = advanceClock(context, { awaits, mode: 'forecast', onlyId })
    const has = (reason: Stop['reason']) =>
      stops.some((stop) => stop.groupId === groupId && stop.reason === reason)
    if (has('blocked')) refuseBlocked(lines())
    if (has('hungry'))
      hungry ??= { at: spotOf(view.rows, current().mapId, current().hex), time: reached }
    for (const { reason, told = [] } of stops) {
      if (reason === 'failing') failing.push(...told.map((entry) => ({ entry, time: reached })))
    }
    if (path.length < hexes && reached - nowOf(view) >= LIMITS.minutes) {
      refuse('tooFar', { days: LIMITS.minutes / DAY })
    }
    // A follower may meet its leader sooner than its first route said.
    if (stops.length === 0) break
  }
  return { group, path, hungry, failing, lines: lines() }
}
