import { PARTY_ID } from '@api/play/group'
import type { QueryContext } from '@main/engine/context'
import { chronicle } from '@main/store/schema'

/** The party and every part that ever split off it, those that have since rejoined included. */
export function partyIdsOf({ rows, finder }: QueryContext): Set<string> {
  const ids = new Set([PARTY_ID])
  for (const id of ids) {
    for (const lineId of finder.posts.ofGroup(id, 'split')) {
      const { entry } = rows.get(chronicle, lineId)
      if (entry.kind === 'split') ids.add(entry.into.id)
    }
  }
  return ids
}
