import type { Entry } from '@api/chronicle-entries'
import { describeEntry } from '@wording/entries'
import type { Archive } from '../../campaign/context'
import { chronicle, published } from '../../store/schema'
import type { Teller } from '../campaign/current'
import { openEntry } from '../player/entries'

/** What the posts have told that no longer reads the same. */
export function mistakesIn({ rows, finder }: Archive, { voice, dates }: Teller) {
  function told(line: { at: number; secret: boolean; entry: Entry } | undefined): string {
    const entry = line && openEntry(line)
    return entry ? `${dates.moment(line.at)} — ${describeEntry(voice, entry)}` : ''
  }
  return finder.posts.changedSincePublished().flatMap((id) => {
    const { postId, at, entry } = rows.get(published, id)
    const [was, now] = [
      told(entry ? { at, entry, secret: false } : undefined),
      told(rows.find(chronicle, id)),
    ]
    return was === now
      ? []
      : { postId, was, now, isPrivate: entry?.kind === 'note' && Boolean(entry.to) }
  })
}
