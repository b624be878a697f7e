import type { DocNode } from '@api/base/document'
import type { PlayerMap } from '@api/story/player'
import type { Translator } from '@wording/base/translator'
import { Binding, type Assets } from '../handbook/binding'
import { markup, type Content } from '../handbook/html'
import { legendHtml } from '../handbook/map/atlas'
import { sheetsHtml } from '../handbook/map/sheets'
import { proseHtml } from '../handbook/prose'

export interface GazetteerEntry {
  id: string
  /** A hex's number. */
  label?: string
  title: string
  facts: string[]
  picture?: string | null | undefined
  open: DocNode[]
  secret: DocNode[]
  /** Its rooms, people, quests and rumours. */
  parts: GazetteerEntry[]
}

export interface Gazetteer {
  title: string
  edition: string
  map: PlayerMap
  chapters: { title: string; entries: GazetteerEntry[] }[]
}

function entryHtml(binding: Binding, entry: GazetteerEntry, heading = 'h3'): Content {
  const { id, label, title, facts, picture, open, secret, parts } = entry
  const source = picture && binding.assets.pictureOf(picture)
  const anchor = heading === 'h3' && binding.anchorOf(id)
  return markup`<article${anchor && markup` id="${anchor}"`}>
    <${heading}>${label && markup`<span class="hex">${label}</span> `}${title}</${heading}>
    ${facts.length > 0 && markup`<aside>${facts.join(' · ')}</aside>`}
    ${source && markup`<img src="${source}" alt="">`}
    ${proseHtml(binding, open)}
    ${secret.length > 0 && markup`<div class="secret">${proseHtml(binding, secret)}</div>`}
    ${parts.map((part) => entryHtml(binding, part, 'h5'))}
  </article>`
}

/** The body of a page to print: the map on its sheets, and then its key. */
export function gazetteerHtml(translator: Translator, book: Gazetteer, assets: Assets): string {
  const { title, edition, map, chapters } = book
  const sections = chapters.map(({ entries }) => ({ articles: entries }))
  const binding = new Binding(translator, { sections }, assets)
  const key = chapters.map(
    (chapter) =>
      markup`<h2>${chapter.title}</h2>
        <div class="columns">${chapter.entries.map((entry) => entryHtml(binding, entry))}</div>`,
  )
  return markup`<title>${title}</title>
    <main class="gazetteer" lang="${translator.language}">
      <h1>${title}</h1>
      <aside>${edition}</aside>
      ${legendHtml(binding, map)}
      ${sheetsHtml(binding, map)}
      ${key}
      <svg class="stock" aria-hidden="true"><defs>${binding.usedGlyphs()}</defs></svg>
    </main>`.source
}
