import type { QueryContext } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import type { Telling } from '@main/store/schema/posts'
import { describeEntry } from '@wording/base/entries'
import { entryOpener } from '../player/encounters'
import { readerOf, untruthsIn } from './ledger'

/** What the posts have told that is no longer true, in words. `now` is empty if it never happened. */
export function mistakesIn(context: QueryContext, { translator, dates }: Formatters) {
  const open = entryOpener(context)
  function inWords(telling: Telling | null): string {
    const entry = telling && open({ ...telling, secret: false })
    return entry ? `${dates.moment(telling.at)} — ${describeEntry(translator, entry)}` : ''
  }
  return untruthsIn(context).map(({ postId, was, now }) => ({
    postId,
    was: inWords(was),
    now: inWords(now),
    to: readerOf(context, was),
  }))
}
