import type { Entry } from '@api/base/entries'
import { isFriendly } from '@api/play/group'
import type { ForceName, HoldingNews } from '@api/play/holding'
import type { View } from '@main/engine/context'
import { getHolding } from '@main/play/holding/holdings'
import { knownOf } from '@main/play/holding/news'
import { holdings } from '@main/store/schema'

export const newsOfPlace = (view: View, id: string): HoldingNews | null =>
  view.rows.find(holdings, id) ? knownOf(view, getHolding(view, id)) : null

/** To see an army at the walls is not to know what the GM calls it. */
export const withoutStranger = <News extends { force: ForceName | null }>(entry: News): News =>
  entry.force && isFriendly(entry.force) ? entry : { ...entry, force: null }

/** What is left in a store would tell how many mouths have eaten from it. */
export function withoutRemainder(entry: Entry<'holdingStores'>): typeof entry {
  if (!entry.group) return entry
  const by = entry.change.after - entry.change.before
  return { ...entry, change: { before: Math.max(0, -by), after: Math.max(0, by) }, uncounted: true }
}
