import type { Site } from '@api/base/fields'
import { siteKey } from '@main/base/chronicle/record'
import type { Context } from '@main/engine/context'
import { visits } from '@main/store/schema'

/**
 * The key of the next time that a thing happens to a group in a hex: `encounter/party/map/3,4/1`.
 * Dice and ids come from it, so a replay finds the same ones whichever step gets there.
 */
export function nextVisit(context: Context, occasion: string, group: Site & { id: string }) {
  const { rows } = context
  const id = `${occasion}/${group.id}/${siteKey(context, group)}`
  const count = (rows.find(visits, id)?.count ?? 0) + 1
  if (count === 1) rows.insert(visits, { id, groupId: group.id, count })
  else rows.update(visits, id, { count })
  return `${id}/${count}`
}

/** Counts a visit, like `nextVisit`. */
export const isFirstVisit = (...visit: Parameters<typeof nextVisit>): boolean =>
  nextVisit(...visit).endsWith('/1')
