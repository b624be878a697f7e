import { LANGUAGES, type Language } from '@api/base/fields'
import { LINKABLE, type Hit, type searchApi } from '@api/story/search'
import { makeText } from '@formats/document/writers'
import type { Handlers, View } from '@main/engine/context'
import { formattersOf } from '@main/engine/current-campaign'
import { chronicle } from '@main/store/schema'
import { describeEntry } from '@wording/base/entries'
import { fold } from '@wording/base/fold'
import { bodyOf } from '../note/handlers'
import { liveNotes } from '@main/base/note/trash'
import { thingOf } from './things'
import { writingOf } from './writings'

const [LEAD, LENGTH] = [40, 160]
/** All but a single plain space, which would only be replaced by itself. */
const LOOSE_SPACE = /\s{2,}|[^\S ]/g
const RANKS = ['name', 'body', 'entry', 'reading'] as const

function excerptOf(whole: string, stems: string[]): string {
  const text = whole.normalize('NFC').replace(LOOSE_SPACE, ' ')
  const folded = fold(text)
  const found = stems.map((stem) => folded.indexOf(stem)).find((at) => at >= 0) ?? 0
  const from = found > LEAD ? text.indexOf(' ', found - LEAD) + 1 : 0
  const start = from > found ? found : from
  return `${start > 0 ? '…' : ''}${text.slice(start, start + LENGTH)}${start + LENGTH < text.length ? '…' : ''}`
}

/** As it reads in the GM's language or, if it was found by the other one, in that. */
function readingOf(view: View, id: string, language: Language, stems: string[]): string {
  const { entry } = view.rows.get(chronicle, id)
  const readIn = (each: Language) => describeEntry(view.translatorFor(each), entry)
  const isFound = (text: string) => stems.every((stem) => fold(text).includes(stem))
  return [language, ...LANGUAGES].values().map(readIn).find(isFound) ?? readIn(language)
}

export const searchHandlers: Handlers<typeof searchApi> = {
  'search.find'(context, { text, language, limit, linkable }) {
    const [{ search }, formatters] = [context, formattersOf(context, language)]
    const [stems, { word }] = [search.stemsOf(text), formatters.translator]
    const [hits, named] = [new Map<string, Hit>(), new Set<string>()]
    const foundBy = (rank: (typeof RANKS)[number]) =>
      rank === 'reading'
        ? search.findEntries(stems, 2 * limit)
        : search.find(rank, stems, 2 * limit)
    for (const rank of linkable ? (['name'] as const) : RANKS) {
      for (const found of hits.size < limit ? foundBy(rank) : []) {
        if (hits.size >= limit) break
        const ownerId = search.ownerOf(found)
        const thing =
          writingOf(context, formatters, found.table, ownerId) ?? thingOf(context, ownerId)
        if (
          !thing ||
          hits.has(thing.id) ||
          (linkable && !LINKABLE.some((kind) => kind === thing.kind))
        )
          continue
        const whole =
          thing.kind === 'entry' ? readingOf(context, found.id, language, stems) : found.text
        hits.set(thing.id, {
          ...thing,
          title: thing.title || word(thing.kind === 'group' ? 'party' : 'encounter.other'),
          excerpt: excerptOf(whole, stems),
        })
        if (rank === 'name') named.add(thing.id)
      }
    }
    // In a campaign of format 1, a reference may still be stored under a former name.
    for (const { id, title, links } of linkable || named.size === 0 ? [] : liveNotes(context)) {
      if (hits.size >= limit || hits.has(id) || !links.some((link) => named.has(link))) continue
      const excerpt = excerptOf(makeText(bodyOf(context, id)), stems)
      hits.set(id, { kind: 'note', id, title, excerpt })
    }
    return [...hits.values()].slice(0, limit)
  },

  'search.names': ({ search }) => search.names(),

  'search.locate'(view, { id }) {
    const thing = thingOf(view, id)
    return thing && { ...thing, excerpt: '' }
  },
}
