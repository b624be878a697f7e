import type { Context } from '@main/engine/context'
import { campOnTheWay } from '../camp/own-camp'
import { restOf } from '../camp/resting'
import { isPlaced, named, type Group } from '../group/groups'
import { salvageOf } from '../travel/arrival'
import { steer } from '../travel/following'
import { giveUp, legOf } from '../travel/leg'
import type { Luck, Undertaking } from './undertaking'

/** What a group that no encounter holds does next, if anything. */
export function undertake(context: Context, idle: Group, luck: Luck): Undertaking | undefined {
  if (idle.camp) return restOf(context, idle, idle.camp, luck)
  if (!isPlaced(idle) || idle.halted) return undefined
  const group = steer(context, idle)
  if (!group) return giveUp(context, idle, { kind: 'lostTrail', group: named(idle) })

  const [task, [next]] = [group.standingOrder?.task, group.route]
  if (!next && task?.kind === 'salvage') return salvageOf(context, group, task.minutes)
  const leg = next && legOf(context, group, next, luck)
  return campOnTheWay(context, group, leg?.minutes ?? 0, luck) ?? leg
}
