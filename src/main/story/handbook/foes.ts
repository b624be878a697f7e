import type { Article } from '@api/story/handbook'
import { list } from '@formats/document/tree'
import type { QueryContext } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import { HANDBOOK_PHRASES } from '@wording/story/handbook'
import { foesMet, type FoeMet } from '../player/foes'
import { publicNotesOf } from '../player/prose'

const LATEST_MEETINGS = 3

function meetingsOf({ translator, dates }: Formatters, { name, meetings }: FoeMet) {
  const lines = meetings.slice(-LATEST_MEETINGS).map(({ at, spot, title, outcome }) => {
    const parts = [
      title && title !== name && translator.word('quoted', { text: title }),
      spot && (spot.place ?? translator.say(HANDBOOK_PHRASES.hex, { label: spot.label })),
      outcome && translator.word(`outcome.${outcome}`).toLowerCase(),
    ]
    return [[dates.day(at), parts.filter(Boolean).join(', ')].filter(Boolean).join(' — ')]
  })
  return list(lines) ?? []
}

export const foeArticles = (context: QueryContext, formatters: Formatters): Article[] =>
  foesMet(context).map((foe) => {
    const { name, glyph, foeId, meetings } = foe
    return {
      id: foeId ?? `met/${name}`,
      glyph,
      title: name,
      facts: [formatters.translator.say(HANDBOOK_PHRASES.meetings, { n: meetings.length })],
      body: [foeId ? publicNotesOf(context, foeId) : [], meetingsOf(formatters, foe)].flat(),
    }
  })
