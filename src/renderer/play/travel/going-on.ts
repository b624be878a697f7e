import type { Input } from '@api/base/endpoints'
import type { GroupView } from '@api/play/group'
import type { Pace } from '@api/play/order'
import type { Forecast } from '@api/play/travel'

type Plan = Input<'travel.order'>

/** The order that a group has, at its own pace unless the GM has just chosen another. */
export const standingPlan = ({ id, order }: GroupView, pace?: Pace): Plan | undefined =>
  order ? { groupId: id, pace } : undefined

/** What must be seen to before a group can set out. Each has its card beside the map. */
export function obstacleOf({ kind, heldBy, camp }: GroupView): 'held' | 'resting' | undefined {
  if (heldBy) return 'held'
  return kind === 'party' && camp && !camp.planned ? 'resting' : undefined
}

/** What the March button would do: ride, work where the group stands, or nothing at all. */
export function nextDeed(group: GroupView, plan: Plan, { legs }: Forecast) {
  if (legs.length > 0) return 'march'
  return (plan.task ?? group.order?.task)?.kind === 'salvage' ? 'work' : undefined
}

export const marchOf = (plan: Plan, oneHex: boolean): Input<'travel.march'> => ({
  ...plan,
  oneHex,
  toWork: true,
})
