import { LIMITS } from '@api/base/fields'
import type { Advance, Stop } from '@api/play/clock'
import { gameOf } from '@main/app/games'
import { CAMPAIGN_ID, nowOf } from '@main/base/campaign/current'
import type { Context, View } from '@main/engine/context'
import { campaigns, groups } from '@main/store/schema'
import { deadlineTimes, passDeadlines } from '../deadline/passing'
import { holders, type Group } from '../group/groups'
import { preparedTimes, springDue } from '../prepared/triggering'
import { leadersOf } from '../travel/following'
import { undertake } from './agenda'
import { isMetHeadOn, meet } from './meetings'
import type { Luck, Undertaking } from './undertaking'

export interface AdvanceOptions {
  /** Without it, time passes for as long as anything is under way, up to `atMost`. */
  minutes?: number
  atMost?: number
  /** Is shown all that happens, in order, and says what else to stop for. */
  awaits?: (happening: Stop) => boolean
  luck?: Luck
  /** Leaves every other group standing, for a forecast. */
  onlyId?: string
}

interface Run {
  group: Group
  undertaking: Undertaking
  ends: number
}

const isMove = ({ reason }: Stop) => reason === 'entered' || reason === 'arrived'

export function afterHexes(groupId: string, hexes: number): (happening: Stop) => boolean {
  return (happening) => happening.groupId === groupId && isMove(happening) && --hexes === 0
}

/** Works through every group's orders in time order, until the GM is needed. */
export function advanceClock(context: Context, options: AdvanceOptions): Advance {
  const { minutes, atMost = LIMITS.minutes, awaits, luck = 'rolled' } = options
  const running = new Map<string, Run>()
  const stops: Stop[] = []
  const { clock } = gameOf(context)
  let now = nowOf(context)
  const until = now + (minutes ?? atMost)
  const pass = ({ undertaking, ends }: Run) => undertaking.pass(undertaking.minutes - (ends - now))

  while (now < until && stops.length === 0) {
    const present = startIdle(context, running, options)
    const ends = [...running.values()].map((run) => run.ends)
    const awaited = Math.min(...ends, ...appointments(context, luck))
    if (awaited === Infinity && minutes === undefined) break
    const next = Math.min(awaited, ...clock.milestones(context))
    // The GM may have set the clock past an appointment.
    const before = now
    now = Math.max(now, Math.min(next, until))
    context.rows.update(campaigns, CAMPAIGN_ID, { now })

    // All that falls on one minute happens before the clock stops.
    const due = present.flatMap(({ id }) => running.get(id) ?? []).filter((run) => run.ends <= now)
    const happenings = clock.elapse(context, now - before, luck)
    for (const run of due) {
      running.delete(run.group.id)
      pass(run)
      if (luck === 'quiet' || !isMetHeadOn(run, due)) happenings.push(...run.undertaking.finish())
    }
    if (luck === 'rolled') {
      const movedIds = new Set(happenings.filter(isMove).map(({ groupId }) => groupId))
      happenings.push(...meet(context, movedIds), ...springDue(context), ...passDeadlines(context))
    }
    stops.push(...happenings.filter((each) => (awaits?.(each) ?? false) || needsGm(each, due)))
  }

  for (const run of running.values()) pass(run)
  context.assume('reached', now)
  return { reached: now, stops }
}

/** Sets every idle group to its next undertaking, and returns all that take part. */
function startIdle(context: Context, running: Map<string, Run>, options: AdvanceOptions): Group[] {
  const { luck = 'rolled', onlyId } = options
  const present = context.rows.list(groups, onlyId ? { id: onlyId } : {})
  const [held, now] = [holders(context), nowOf(context)]
  // A follower must see what its leader has decided.
  const idle = present
    .filter(({ id }) => !running.has(id) && !held.has(id))
    .sort((a, b) => leadersOf(context, a).length - leadersOf(context, b).length)
  for (const group of idle) {
    const undertaking = undertake(context, group, luck)
    if (undertaking) running.set(group.id, { group, undertaking, ends: now + undertaking.minutes })
  }
  return present
}

const appointments = (view: View, luck: Luck): number[] => [
  ...gameOf(view).clock.appointments(view, luck),
  ...(luck === 'rolled' ? [...preparedTimes(view), ...deadlineTimes(view)] : []),
]

function needsGm({ reason, groupId }: Stop, due: Run[]): boolean {
  const group = due.find((run) => run.group.id === groupId)?.group
  if (reason === 'arrived') return group?.kind === 'party'
  if (reason === 'rested') return group?.kind === 'party' && !group.camp?.planned && group.halted
  return reason !== 'entered' && reason !== 'reported'
}
