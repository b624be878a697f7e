import type { View } from '@main/engine/context'
import { isPlaced, standsAt } from '@main/play/group/groups'
import { groups, heroes, items } from '@main/store/schema'

/** A hero can work on the baggage, and on what those in the same place carry. */
export function isInReach({ rows }: View, heroId: string, itemId: string): boolean {
  const holderId = rows.get(items, itemId).heroId
  if (holderId === null) return true
  const [worker, holder] = [rows.get(heroes, heroId), rows.get(heroes, holderId)]
  if (holder.status === 'retired') return false
  const site = rows.get(groups, holder.groupId)
  if (site.id === worker.groupId) return true
  return isPlaced(site) && standsAt(rows.get(groups, worker.groupId), site)
}
