import type { Language } from '@api/base/fields'
import { campaignOf, formattersOf } from '@main/engine/current-campaign'
import type { Store } from '@main/engine/store'
import { TRANSFER_WORDS } from '@wording/story/file-words'
import { chaptersOf, type Chapter } from './chronicle-pages'

export interface PrintOrder {
  forPlayers: boolean
  sessionId?: string | undefined
  language: Language
}

/** Printing takes some 30 kB of memory for each entry. */
const ENTRIES_TO_A_VOLUME = 10_000

const escaped = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)

const tag = (name: string, text: string) => (text ? `<${name}>${escaped(text)}</${name}>` : '')

/** A day or a session that goes on in the next volume has its heading there again. */
function volumesOf(chapters: Chapter[], gmOnly: string, most: number): string[][] {
  const volumes: string[][] = [[]]
  let count = 0
  for (const { name, days } of chapters) {
    for (const [dayIndex, { date, lines }] of days.entries()) {
      for (const [index, { clock, text, secret }] of lines.entries()) {
        const isFull = count > 0 && count % most === 0
        if (isFull) volumes.push([])
        const volume = volumes.at(-1) ?? []
        if (isFull || dayIndex + index === 0) volume.push(tag('h2', name))
        if (isFull || index === 0) volume.push(tag('h3', date))
        volume.push(
          `<p>${tag('time', clock)}${escaped(text)} ${tag('small', secret ? gmOnly : '')}</p>`,
        )
        count++
      }
    }
  }
  return volumes
}

/** The chronicle as the bodies of pages to print, one for each volume. */
export function chronicleVolumes(
  store: Store,
  { forPlayers, sessionId, language }: PrintOrder,
  most = ENTRIES_TO_A_VOLUME,
): string[] {
  return store.db.transaction(() => {
    const formatters = formattersOf(store, language)
    const say = formatters.translator.using(TRANSFER_WORDS)
    const chapters = chaptersOf(store, formatters, forPlayers, sessionId)
    const { name } = campaignOf(store)
    return volumesOf(chapters, say('gmOnly'), most).map((volume, index, { length }) =>
      [
        tag('title', name),
        tag('h1', name),
        tag('aside', say(forPlayers ? 'chronicle' : 'forGm')),
        tag('aside', length > 1 ? say('volume', { n: index + 1, all: length }) : ''),
        ...volume,
      ].join('\n'),
    )
  })()
}
