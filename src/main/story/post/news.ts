import { MAX_POST_ENTRIES, type HeldBack } from '@api/story/post'
import { hasPrivateTag } from '@formats/forum/private-blocks'
import type { QueryContext } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { chronicle, requests } from '@main/store/schema'
import { entryOpener } from '../player/encounters'
import { newsIn } from './ledger'

/** Sorts the oldest of what is unpublished by whether a post can tell it. */
export function sortedNews(context: QueryContext) {
  const { rows } = context
  const [{ total, ids }, open] = [newsIn(context, MAX_POST_ENTRIES), entryOpener(context)]
  const news = {
    /** All but those held back, with the ones that the players never read. */
    entryIds: [] as string[],
    /** As the players may read them. */
    lines: [] as Row<typeof chronicle>[],
    held: [] as HeldBack[],
    remaining: total - ids.length,
  }
  const hold = (text: string) => news.held.push({ reason: 'tagInLine', text })
  for (const line of ids.map((id) => rows.get(chronicle, id))) {
    const entry = open(line)
    if (!entry && line.entry.kind === 'note') hold(line.entry.text)
    else news.entryIds.push(line.id)
    if (entry) news.lines.push({ ...line, entry })
  }
  for (const { what } of rows.list(requests)) if (hasPrivateTag(what)) hold(what)
  return news
}
