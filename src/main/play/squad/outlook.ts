import { isEndless } from '@api/play/order'
import { OUTLOOK_DAYS, type Outlook } from '@api/play/squad'
import type { Plan } from '@api/play/travel'
import { rehearsal, type View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { chronicle, encounters, groups } from '@main/store/schema'
import { DAY } from '@rules/calendar/time'
import { advanceClock } from '../clock/advance'
import { holderOf, placed } from '../group/groups'
import { enqueue, queuedRoutes } from './queue'

/** Rehearses all of a group's orders on the real clock, as if it were free to go now. */
export function outlookOf(view: View, plan: Plan): Outlook {
  const context = rehearsal(view)
  const [{ rows }, { groupId }] = [context, plan]
  const current = () => placed(rows.get(groups, groupId))
  for (let id = holderOf(context, groupId); id; id = holderOf(context, groupId))
    rows.remove(encounters, id)
  rows.update(groups, groupId, { halted: false })
  if (plan.task ?? plan.to) enqueue(context, plan)
  const routes = queuedRoutes(context, current())
  const lines = () => rows.writtenTo(chronicle).filter((line) => line.groupId === groupId)
  const given = lines().length

  function isDone(): boolean {
    const { standingOrder: order, queue } = current()
    return queue.length === 0 && (!order || isEndless(order.task))
  }
  const until = nowOf(view) + OUTLOOK_DAYS * DAY
  while (!isDone() && nowOf(context) < until) {
    const atMost = until - nowOf(context)
    const options = { atMost, awaits: isDone, mode: 'forecast', onlyId: groupId } as const
    if (advanceClock(context, options).stops.length === 0) break
  }

  const turns = lines()
    .slice(given)
    .filter(({ entry }) => entry.kind === 'ordered' || entry.kind === 'orderDropped')
    .map(({ at, entry }) => (entry.kind === 'ordered' ? at : null))
  return {
    begins: routes.map((_, index) => turns[index] ?? null),
    ends: isDone() && !current().standingOrder ? nowOf(context) : null,
    hungryAt: lines().find(({ entry }) => entry.kind === 'squadRested' && !entry.fed)?.at ?? null,
    routes,
  }
}
