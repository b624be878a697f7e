import { LIMITS } from '@api/base/fields'
import type { Advance, Stop } from '@api/play/clock'
import type { Context, View } from '@main/engine/context'
import { CAMPAIGN_ID, nowOf } from '@main/engine/current-campaign'
import type { ClockMode } from '@main/engine/game'
import { pace } from '@main/store/pace'
import { campaigns, groups } from '@main/store/schema'
import { planNights } from '../camp/routine'
import { effectLapses, passEffects } from '../effect/ending'
import { holders, type Group } from '../group/groups'
import { leadersOf } from '../travel/following'
import type { Activity } from './activity'
import { CONCERNS } from './concerns'
import { isMetHeadOn, meet } from './meetings'
import { nextActivity } from './next-activity'
import { takingPart } from './taking-part'

export interface AdvanceOptions {
  /** Without it, time passes for as long as anything is under way, up to `atMost`. */
  minutes?: number
  atMost?: number
  /** Is shown all that happens, in order, and says what else to stop for. */
  awaits?: (happening: Stop) => boolean
  mode?: ClockMode
  /** Leaves every other group standing, but those that this one follows. For a forecast. */
  onlyId?: string
}

interface Run {
  group: Group
  activity: Activity
  ends: number
}

export const isMove = ({ reason }: Stop) => reason === 'entered' || reason === 'arrived'

export function afterHexes(groupId: string, hexes: number): (happening: Stop) => boolean {
  return (happening) => happening.groupId === groupId && isMove(happening) && --hexes === 0
}

/** Works through every group's orders in time order, until the GM is needed. */
export function advanceClock(context: Context, options: AdvanceOptions): Advance {
  const { minutes, atMost = LIMITS.minutes, awaits, mode = 'play', onlyId } = options
  const running = new Map<string, Run>()
  const stops: Stop[] = []
  const { clock } = context.game
  let now = nowOf(context)
  const until = now + (minutes ?? atMost)
  const pass = ({ activity, ends }: Run) => activity.pass(activity.minutes - (ends - now))

  while (now < until && stops.length === 0) {
    pace.report('time', minutes && 1 - (until - now) / minutes)
    const present = startIdle(context, running, options)
    const ends = [...running.values()].map((run) => run.ends)
    const awaited = Math.min(...ends, ...appointments(context, mode))
    if (awaited === Infinity && minutes === undefined) break
    const next = Math.min(awaited, ...milestones(context, mode))
    // The GM may have set the clock past an appointment.
    const before = now
    now = Math.max(now, Math.min(next, until))
    context.rows.update(campaigns, CAMPAIGN_ID, { now })

    // All that falls on one minute happens before the clock stops.
    const due = present.flatMap(({ id }) => running.get(id) ?? []).filter((run) => run.ends <= now)
    const happenings = clock.elapse(context, now - before, mode)
    for (const run of due) {
      running.delete(run.group.id)
      pass(run)
      if (mode === 'forecast' || !isMetHeadOn(run, due)) happenings.push(...run.activity.finish())
    }
    happenings.push(...passEffects(context, now - before))
    if (mode === 'play') {
      const movedIds = new Set(happenings.filter(isMove).map(({ groupId }) => groupId))
      happenings.push(...meet(context, movedIds))
    }
    const tick = { mode, minutes: now - before, onlyId }
    happenings.push(...CONCERNS.flatMap((concern) => concern.due(context, tick)))
    // Whoever a fight threw back in mid-stride starts afresh.
    for (const id of happenings.flatMap(({ displacedIds }) => displacedIds ?? [])) {
      const run = running.get(id)
      if (!run) continue
      running.delete(id)
      pass(run)
      context.rows.update(groups, id, { progress: 0 })
    }
    stops.push(...happenings.filter((each) => (awaits?.(each) ?? false) || needsGm(each, due)))
  }

  for (const run of running.values()) pass(run)
  context.assume('reached', now)
  return { reached: now, stops }
}

/** Sets every idle group to its next activity, and returns all that take part. */
function startIdle(context: Context, running: Map<string, Run>, options: AdvanceOptions): Group[] {
  const { mode = 'play', onlyId } = options
  const present = takingPart(context, onlyId)
  const [held, now] = [holders(context), nowOf(context)]
  // A follower must see what its leader has decided.
  const idle = present
    .filter(({ id }) => !running.has(id) && !held.has(id))
    .sort((a, b) => leadersOf(context, a).length - leadersOf(context, b).length)
  for (const group of idle) {
    const activity = nextActivity(context, group, mode)
    if (activity) running.set(group.id, { group, activity, ends: now + activity.minutes })
  }
  planNights(context, present, (id) => running.has(id) || held.has(id))
  return present
}

const appointments = (view: View, mode: ClockMode): number[] => [
  ...view.game.clock.appointments(view, mode),
  ...CONCERNS.flatMap((concern) => concern.times?.(view, mode) ?? []),
]

const milestones = (view: View, mode: ClockMode): number[] => [
  ...view.game.clock.milestones(view),
  ...effectLapses(view),
  ...CONCERNS.flatMap((concern) => concern.milestones?.(view, mode) ?? []),
]

function needsGm({ reason, groupId }: Stop, due: Run[]): boolean {
  const group = due.find((run) => run.group.id === groupId)?.group
  if (reason === 'arrived') return group?.kind === 'party'
  if (reason === 'rested') return group?.kind === 'party' && !group.camp?.planned && group.halted
  return reason !== 'entered' && reason !== 'reported'
}
