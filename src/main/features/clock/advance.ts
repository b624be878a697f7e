import type { Advance, Stop } from '@api/clock'
import type { Context } from '../../campaign/context'
import { campaigns, groups, tasks } from '../../store/schema'
import { restOf } from '../camp/resting'
import { makeSquadCamp, needsCamp } from '../camp/squad-camp'
import { CAMPAIGN_ID, nowOf } from '../campaign/current'
import { holderOf, isPlaced, type Group } from '../group/groups'
import { legOf } from '../travel/leg'
import { finishTasks } from '../workshop/tasks'
import type { Luck, Undertaking } from './undertaking'

export interface AdvanceOptions {
  minutes?: number
  /** One more thing to stop for, besides those that always need the GM. */
  awaits?: Pick<Stop, 'groupId' | 'reason'>
  /** Leaves the other groups and the event dice out, for a forecast. */
  forecastOf?: string
}

/** Works through every group's orders in time order, until the GM is needed. */
export function advanceClock(context: Context, options: AdvanceOptions): Advance {
  const { rows } = context
  const { minutes = Infinity, forecastOf } = options
  const running = new Map<string, { began: number; undertaking: Undertaking }>()
  const stops: Stop[] = []
  let now = nowOf(context)
  const until = now + minutes

  while (now < until && stops.length === 0) {
    const present = rows.list(groups, forecastOf ? { id: forecastOf } : {})
    for (const group of present.filter(({ id }) => !running.has(id))) {
      const undertaking = undertake(context, group, forecastOf ? 'quiet' : 'rolled')
      if (undertaking) running.set(group.id, { began: now, undertaking })
    }
    const ends = [...running.values()].map(({ began, undertaking }) => began + undertaking.minutes)
    const next = Math.min(until, ...ends, ...rows.list(tasks).map((task) => task.endsAt))
    if (next === Infinity) break

    now = next
    rows.update(campaigns, CAMPAIGN_ID, { now })
    finishTasks(context, now)
    // All that falls on one minute happens before the clock stops.
    for (const group of present) {
      const run = running.get(group.id)
      if (!run || run.began + run.undertaking.minutes > now) continue
      running.delete(group.id)
      run.undertaking.pass(now - run.began)
      stops.push(...run.undertaking.finish().filter((stop) => needsGm(stop, group, options)))
    }
  }

  for (const { began, undertaking } of running.values()) undertaking.pass(now - began)
  context.assume('reached', now)
  return { reached: now, stops }
}

function undertake(context: Context, group: Group, luck: Luck): Undertaking | undefined {
  if (holderOf(context, group.id)) return undefined
  if (group.camp) return restOf(context, group, group.camp, luck)
  const [next] = group.route
  const leg =
    next && isPlaced(group) && !group.halted ? legOf(context, group, next, luck) : undefined
  if (!needsCamp(context, group, leg?.minutes ?? 0)) return leg
  return restOf(context, group, makeSquadCamp(context, group), luck)
}

function needsGm({ reason }: Stop, group: Group, { awaits }: AdvanceOptions): boolean {
  if (awaits?.groupId === group.id && awaits.reason === reason) return true
  if (reason === 'arrived' || reason === 'rested') return group.kind === 'party'
  return reason !== 'entered'
}
