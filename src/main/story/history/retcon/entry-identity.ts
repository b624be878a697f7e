import type { View } from '@main/engine/context'
import { rowOf } from '@main/store/columns-to-row'
import type { Image } from '@main/store/images'
import type { Row } from '@main/store/rows'
import { chronicle } from '@main/store/schema'
import { subjectOfEntry } from './entry-subject'

/** An entry as it was first written, and the old step in whose place that happened. */
export type Written = Row<typeof chronicle> & { step: number }

export const isNewEntry = ({ table, before }: Image): boolean => table === 'chronicle' && !before

export const entriesIn = (images: Image[], step: number): Written[] =>
  images
    .filter(isNewEntry)
    .flatMap(({ after }) => (after ? { ...rowOf(chronicle, after), step } : []))

type Subject = ReturnType<typeof subjectOfEntry>

/** From the surest likeness to the loosest. `null` means that it does not apply to the entry. */
const LIKENESSES: ((line: Written, subject: Subject) => unknown)[] = [
  ({ step, at, site, entry }) => [step, at, site, entry],
  ({ at, site, entry }) => [at, site, entry],
  ({ at }, { byClock, about }) => (byClock ? [at, about] : null),
  ({ step }, { about }) => [step, about],
  (_, { isUnique, about }) => (isUnique ? about : null),
  ({ step }, { isUnique, whose }) => (isUnique ? null : [step, whose]),
]

/** For each entry that was written anew and has a like among the old ones, the old one's id. */
export function formerIds(view: View, old: Written[], anew: Written[]): Map<string, string> {
  const [found, taken] = [new Map<string, string>(), new Set<string>()]
  for (const likeness of LIKENESSES) {
    const keyOf = (line: Written) => JSON.stringify(likeness(line, subjectOfEntry(view, line)))
    const waiting = Map.groupBy(old.filter(({ id }) => !taken.has(id)).reverse(), keyOf)
    waiting.delete('null')
    for (const line of waiting.size > 0 ? anew : []) {
      const like = found.has(line.id) ? undefined : waiting.get(keyOf(line))?.pop()
      if (!like) continue
      found.set(line.id, like.id)
      taken.add(like.id)
    }
  }
  return found
}
