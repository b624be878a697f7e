import type { Language } from '@api/base/fields'
import { campaignOf, formattersOf } from '@main/engine/current-campaign'
import type { Store } from '@main/engine/store'
import { TRANSFER_WORDS } from '@wording/story/file-words'
import { chaptersOf } from './chronicle-pages'

export interface PrintOrder {
  forPlayers: boolean
  sessionId?: string | undefined
  language: Language
}

const escaped = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)

const tag = (name: string, text: string) => (text ? `<${name}>${escaped(text)}</${name}>` : '')

/** The chronicle as the body of a page to print. */
export function chronicleHtml(
  store: Store,
  { forPlayers, sessionId, language }: PrintOrder,
): string {
  return store.db.transaction(() => {
    const formatters = formattersOf(store, language)
    const say = formatters.translator.using(TRANSFER_WORDS)
    const chapters = chaptersOf(store, formatters, forPlayers, sessionId).flatMap(
      ({ name, days }) => [
        tag('h2', name),
        ...days.flatMap(({ date, lines }) => [
          tag('h3', date),
          ...lines.map(
            ({ clock, text, secret }) =>
              `<p>${tag('time', clock)}${escaped(text)} ${tag('small', secret ? say('gmOnly') : '')}</p>`,
          ),
        ]),
      ],
    )
    const { name } = campaignOf(store)
    return [
      tag('title', name),
      tag('h1', name),
      tag('aside', say(forPlayers ? 'chronicle' : 'forGm')),
      ...chapters,
    ].join('\n')
  })()
}
