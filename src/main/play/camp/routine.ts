import { isFriendly } from '@api/play/group'
import type { Context, View } from '@main/engine/context'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import type { Routine } from '@main/store/documents'
import { delves, groups, heroes } from '@main/store/schema'
import { DAY } from '@rules/calendar/time'
import { REST_MINUTES } from '@rules/travel/rest'
import { isPlaced, type Group } from '../group/groups'

export const NIGHT = REST_MINUTES.normal

export const routineOf = (view: View, { routine }: Group): Routine =>
  routine ?? { wokeAt: nowOf(view), bedAt: null, unfed: null, warned: false, quietId: null }

export function changeRoutine(context: Context, id: string, changes: Partial<Routine>): void {
  const routine = { ...routineOf(context, context.rows.get(groups, id)), ...changes }
  context.rows.update(groups, id, { routine })
}

/** A party on its way into a room is at work, and one with no heroes is nobody. */
const isAtLeisure = ({ rows }: View, { id: groupId, kind }: Group): boolean =>
  kind !== 'party' ||
  (!rows.find(delves, groupId)?.minutesLeft &&
    rows.count(heroes, { groupId, status: 'active' }) > 0)

/**
 * Sets the bedtime of each idle group, so that it wakes a day after it last did, and calls off
 * that of each busy one. Such a night is no camp: it stands in the way of nothing.
 */
export function planNights(context: Context, all: Group[], isBusy: (id: string) => boolean): void {
  if (!rulesOf(context).dailyLife) return
  const now = nowOf(context)
  for (const group of all) {
    const lives = isFriendly(group) && isPlaced(group)
    if (!lives && !group.routine) continue
    const { wokeAt, bedAt: old } = routineOf(context, group)
    // A night is left in the past only where the rule was off for a while.
    const kept = old !== null && old + NIGHT > now ? old : Math.max(now, wokeAt + DAY - NIGHT)
    const bedAt = lives && !isBusy(group.id) && isAtLeisure(context, group) ? kept : null
    if (bedAt !== old || !group.routine) changeRoutine(context, group.id, { bedAt })
  }
}

/** Whether a group is in camp or in its own night's sleep, from that moment on. */
export function isAsleepAt(view: View, { camp, routine }: Group, time: number): boolean {
  const bedAt = routine?.bedAt ?? Infinity
  return camp !== null || (rulesOf(view).dailyLife && bedAt <= time && time < bedAt + NIGHT)
}

/** Time that the GM skips, or takes back, brings nobody nearer to bed. */
export function shiftRoutines({ rows }: Context, by: number): void {
  for (const { id, routine } of rows.list(groups)) {
    if (!routine) continue
    const bedAt = routine.bedAt === null ? null : routine.bedAt + by
    rows.update(groups, id, { routine: { ...routine, wokeAt: routine.wokeAt + by, bedAt } })
  }
}
