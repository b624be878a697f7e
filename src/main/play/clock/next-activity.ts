import type { Context } from '@main/engine/context'
import type { ClockMode } from '@main/engine/game'
import { campOnTheWay } from '../camp/own-camp'
import { restOf } from '../camp/resting'
import { isPlaced, named, type Group } from '../group/groups'
import { supplyActivityOf } from '../squad/carrying'
import { nextOrderOf } from '../squad/queue'
import { salvageOf } from '../travel/arrival'
import { steer } from '../travel/following'
import { giveUp, legOf } from '../travel/leg'
import type { Activity } from './activity'

/** What a group that no encounter holds does next, if anything. */
export function nextActivity(context: Context, idle: Group, mode: ClockMode): Activity | undefined {
  if (idle.camp) return restOf(context, idle, idle.camp, mode)
  if (!isPlaced(idle) || idle.halted) return undefined
  const errand = nextOrderOf(context, idle) ?? supplyActivityOf(context, idle)
  if (errand) return errand
  const group = steer(context, idle)
  if (!group) return giveUp(context, idle, { kind: 'lostTrail', group: named(idle) })

  const [task, [next]] = [group.standingOrder?.task, group.route]
  if (!next && task?.kind === 'salvage') return salvageOf(context, group, task.minutes)
  const leg = next && legOf(context, group, next, mode)
  return (
    campOnTheWay(context, group, leg?.wholeMinutes ?? leg?.minutes ?? 0, mode) ??
    (leg && (waitOf(context, group) ?? leg))
  )
}

/** The march is held up while someone sleeps. */
function waitOf(context: Context, group: Group): Activity | undefined {
  const unwell = context.game.road.unwellIn?.(context, group) ?? []
  const minutes = Math.max(0, ...unwell.map(({ waits }) => waits))
  return minutes > 0 ? { minutes, pass: () => undefined, finish: () => [] } : undefined
}
