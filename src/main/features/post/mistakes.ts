import { describeEntry } from '@wording/entries'
import type { Archive } from '../../campaign/context'
import type { Telling } from '../../store/schema/posts'
import type { Teller } from '../campaign/current'
import { entryOpener } from '../player/encounters'
import { readerOf, untruthsIn } from './ledger'

/** What the posts have told that is no longer true, in words. `now` is empty if it never happened. */
export function mistakesIn(archive: Archive, { voice, dates }: Teller) {
  const open = entryOpener(archive)
  function inWords(telling: Telling | null): string {
    const entry = telling && open({ ...telling, secret: false })
    return entry ? `${dates.moment(telling.at)} — ${describeEntry(voice, entry)}` : ''
  }
  return untruthsIn(archive).map(({ postId, was, now }) => ({
    postId,
    was: inWords(was),
    now: inWords(now),
    to: readerOf(archive, was),
  }))
}
