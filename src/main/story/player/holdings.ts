import { isFriendly } from '@api/play/group'
import type { ForceName, HoldingNews } from '@api/play/holding'
import type { View } from '@main/engine/context'
import { getHolding } from '@main/play/holding/holdings'
import { knownOf } from '@main/play/holding/news'
import { holdings } from '@main/store/schema'

export const newsOfPlace = (view: View, id: string): HoldingNews | null =>
  view.rows.find(holdings, id) ? knownOf(view, getHolding(view, id)) : null

/** To see an army at the walls is not to know what the GM calls it. */
export const withoutStranger = <Entry extends { force: ForceName | null }>(entry: Entry): Entry =>
  entry.force && isFriendly(entry.force) ? entry : { ...entry, force: null }
