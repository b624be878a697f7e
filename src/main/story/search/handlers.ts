import { LINKABLE, type Hit, type searchApi } from '@api/story/search'
import { makeText } from '@formats/document/writers'
import type { Handlers } from '@main/engine/context'
import { formattersOf } from '@main/engine/current-campaign'
import { chronicle } from '@main/store/schema'
import { describeEntry } from '@wording/base/entries'
import { fold } from '@wording/base/fold'
import { bodyOf } from '../note/handlers'
import { liveNotes } from '../note/trash'
import { thingOf } from './things'

const [LEAD, LENGTH] = [40, 160]

function excerptOf(whole: string, stems: string[]): string {
  const text = whole.normalize('NFC').replace(/\s+/g, ' ')
  const found = stems.map((stem) => fold(text).indexOf(stem)).find((at) => at >= 0) ?? 0
  const from = found > LEAD ? text.indexOf(' ', found - LEAD) + 1 : 0
  const start = from > found ? found : from
  return `${start > 0 ? '…' : ''}${text.slice(start, start + LENGTH)}${start + LENGTH < text.length ? '…' : ''}`
}

export const searchHandlers: Handlers<typeof searchApi> = {
  'search.find'(context, { text, language, limit, linkable }) {
    const { search, rows } = context
    const [stems, { translator, dates }] = [search.stemsOf(text), formattersOf(context, language)]
    const [hits, named] = [new Map<string, Hit>(), new Set<string>()]
    for (const field of linkable ? (['name'] as const) : (['name', 'body', 'entry'] as const)) {
      for (const found of hits.size < limit ? search.find(field, stems, 2 * limit) : []) {
        const line = field === 'entry' ? rows.get(chronicle, found.id) : undefined
        const thing = line
          ? { kind: 'entry' as const, id: line.id, title: dates.moment(line.at) }
          : thingOf(context, search.ownerOf(found))
        if (
          !thing ||
          hits.has(thing.id) ||
          (linkable && !LINKABLE.some((kind) => kind === thing.kind))
        )
          continue
        const excerpt = excerptOf(line ? describeEntry(translator, line.entry) : found.text, stems)
        hits.set(thing.id, {
          ...thing,
          title:
            thing.title || translator.word(thing.kind === 'group' ? 'party' : 'encounter.other'),
          excerpt,
        })
        if (field === 'name') named.add(thing.id)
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
