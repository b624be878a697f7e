import type { Change, Entry, EntryKind } from '@api/chronicle-entries'
import type { StoreName } from '@api/group'
import { sum } from '@rules/arithmetic'
import type { Archive } from '../../campaign/context'
import { chronicle } from '../../store/schema'
import type { Group } from '../group/groups'

function* latestFirst<Kind extends EntryKind>({ rows, finder }: Archive, id: string, kind: Kind) {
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

function untoldLosses(archive: Archive, groupId: string): number {
  const losses = latestFirst(archive, groupId, 'lost')
  const { by, since } = untoldChange(losses, ({ entry }) => entry.headcount)
  const joined = [...latestFirst(archive, groupId, 'merged')].filter(({ at }) => at >= since)
  return sum(joined.map(({ entry }) => untoldLosses(archive, entry.group.id))) - by
}

/** A squad's number, with those still in it whose loss is the GM's secret. */
export const knownHeadcount = (archive: Archive, { id, headcount }: Group): number =>
  headcount + untoldLosses(archive, id)

export function knownStore(archive: Archive, group: Group, store: StoreName): number {
  const { by } = untoldChange(latestFirst(archive, group.id, 'stores'), ({ entry }) =>
    entry.store === store ? entry.change : undefined,
  )
  return Math.max(0, group[store] - by)
}

export function isOrderKnown(archive: Archive, { id }: Group): boolean {
  const [latest] = latestFirst(archive, id, 'ordered')
  return latest?.secret === false
}
