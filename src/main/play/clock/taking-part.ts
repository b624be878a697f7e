import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { groups } from '@main/store/schema'
import type { Group } from '../group/groups'
import { holdingFor } from '../holding/holdings'
import { leadersOf } from '../travel/following'

/**
 * The groups for whom time passes. A forecast for one takes along those that it follows, and the
 * idle garrisons, who eat from the stores that it may count on.
 */
export function takingPart(view: View, onlyId: string | undefined): Group[] {
  if (!onlyId) return view.rows.list(groups)
  const only = view.rows.get(groups, onlyId)
  const moving = [only, ...leadersOf(view, only)]
  if (!rulesOf(view).dailyLife) return moving
  return view.rows
    .list(groups)
    .filter(
      (group) =>
        moving.some(({ id }) => id === group.id) ||
        (!group.standingOrder && !group.camp && holdingFor(view, group)),
    )
}
