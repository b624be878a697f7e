import type { Change, Entry, EntryKind } from '@api/base/entries'
import type { Site } from '@api/base/fields'
import type { StoreName } from '@api/play/group'
import type { QueryContext } from '@main/engine/context'
import { destinationOf, goalMapOf, type Group } from '@main/play/group/groups'
import { withHeads } from '@main/play/group/heads'
import { holdingAt } from '@main/play/holding/holdings'
import { knownOf } from '@main/play/holding/news'
import { chronicle } from '@main/store/schema'
import { sum } from '@rules/arithmetic'

function* latestFirst<Kind extends Exclude<EntryKind, 'entered'>>(
  { rows, finder }: QueryContext,
  id: string,
  kind: Kind,
) {
  for (const lineId of finder.posts.ofGroup(id, kind)) {
    const { at, secret, entry } = rows.get(chronicle, lineId)
    yield { at, secret, entry: entry as unknown as Entry<Kind> }
  }
}

/** What hidden entries have added to a number since an open one last gave it, and when that was. */
function untoldChange<Line extends { at: number; secret: boolean }>(
  lines: Iterable<Line>,
  changeOf: (line: Line) => Change<number> | undefined,
) {
  let by = 0
  for (const line of lines) {
    const change = changeOf(line)
    if (change && !line.secret) return { by, since: line.at }
    if (change) by += change.after - change.before
  }
  return { by, since: -Infinity }
}

function untoldLosses(context: QueryContext, groupId: string): number {
  // A correction of the GM's is no event, and shows at once.
  const changes = [
    ...[...latestFirst(context, groupId, 'mustered')].filter(({ entry }) => entry.returned),
    ...latestFirst(context, groupId, 'recruited'),
    ...latestFirst(context, groupId, 'lost'),
  ].sort((a, b) => b.at - a.at)
  const { by, since } = untoldChange(changes, ({ entry }) => entry.headcount)
  const joined = [...latestFirst(context, groupId, 'merged')].filter(({ at }) => at >= since)
  return sum(joined.map(({ entry }) => untoldLosses(context, entry.group.id))) - by
}

/** A squad's number, with those still in it whose loss is the GM's secret. */
export const knownHeadcount = (context: QueryContext, { id, headcount }: Group): number =>
  headcount + untoldLosses(context, id)

/** Strength follows heads, so the true one would tell of the same losses. */
export function knownStrength(context: QueryContext, squad: Group): number {
  const heads = knownHeadcount(context, squad)
  return heads === squad.headcount ? squad.strength : withHeads(context, squad, heads).strength
}

/** What hidden deals have added to a treasury since its sum was last told. */
function untoldDeals(context: QueryContext, groupId: string, since: number): number {
  let by = 0
  for (const { at, secret, entry } of latestFirst(context, groupId, 'traded')) {
    if (at < since) break
    if (secret) by += entry.deal === 'sold' ? entry.treasury : -entry.treasury
  }
  return by
}

export function knownStore(context: QueryContext, group: Group, store: StoreName): number {
  const { by, since } = untoldChange(latestFirst(context, group.id, 'stores'), ({ entry }) =>
    entry.store === store ? entry.change : undefined,
  )
  const dealt = store === 'treasury' ? untoldDeals(context, group.id, since) : 0
  return Math.max(0, group[store] - by - dealt)
}

/** A squad that was driven out of a holding stands there still, until its fall is told. */
export function asLastKnown(context: QueryContext, group: Group): Group {
  const { kind, mapId, halted, cameFrom, route } = group
  const [hex] = route
  const isThrownBack = kind === 'squad' && halted && cameFrom === null
  const lost = isThrownBack && mapId && hex ? holdingAt(context, { mapId, hex }) : undefined
  const isUntold = lost && lost.owner !== 'ours' && knownOf(context, lost)?.owner === 'ours'
  return isUntold ? { ...group, hex: lost.hex } : group
}

function isOrderKnown(context: QueryContext, { id }: Group): boolean {
  const [latest] = latestFirst(context, id, 'ordered')
  return latest?.secret === false
}

/** Where a squad is bound. To say so of one that follows a force would give that force away. */
export function knownGoalOf(context: QueryContext, squad: Group): Site | undefined {
  const [hex, mapId] = [destinationOf(squad), goalMapOf(squad)]
  const isTold = squad.standingOrder?.task.kind !== 'follow' && isOrderKnown(context, squad)
  return hex && mapId && isTold ? { mapId, hex } : undefined
}
