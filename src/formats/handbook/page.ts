import { PLACE_GLYPHS, type Glyph } from '@api/base/glyphs'
import type { Article, Handbook, HandbookSection } from '@api/story/handbook'
import type { Translator } from '@wording/base/translator'
import { Binding, type Assets } from './binding'
import { Markup, markup, type Content } from './html'
import { Atlas } from './map/atlas'
import { proseHtml } from './prose'
import { gaugesHtml, sheetHtml } from './sheet'
import cardStyle from './styles/cards.css?raw'
import mapStyle from './styles/map.css?raw'
import pageStyle from './styles/page.css?raw'
import sheetStyle from './styles/sheet.css?raw'

interface Carried extends Assets {
  /** As `data:` addresses. */
  fonts: Record<'Alegreya' | 'Golos', { latin: string; cyrillic: string }>
}

/** Whatever a page came to hold, it could run nothing and fetch nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"

const GLYPHS: Record<HandbookSection, Glyph> = {
  heroes: 'heroes',
  maps: 'map',
  quests: 'flag',
  places: 'city',
  people: 'hood',
  factions: 'standard',
  rumours: 'question',
  foes: 'swords',
  squads: 'banner',
  notes: 'scroll',
  story: 'quill',
}

const fontFace = (family: string, source: string, range: string) =>
  `@font-face{font-family:${family};font-weight:400 900;src:url(${source});unicode-range:${range}}`

function styleOf({ fonts }: Carried): Markup {
  const faces = Object.entries(fonts).flatMap(([family, { latin, cyrillic }]) => [
    fontFace(family, latin, 'U+0-FF,U+2000-206F,U+2212'),
    fontFace(family, cyrillic, 'U+301,U+400-45F,U+490-491,U+2116'),
  ])
  return new Markup([...faces, pageStyle, cardStyle, sheetStyle, mapStyle].join('\n'))
}

/** A place with nothing but its name and hex needs only half a line. */
const isBare = ({ body, glyph }: Article) =>
  body.length === 0 && PLACE_GLYPHS.some((each) => each === glyph)

const factsHtml = ({ facts }: Article) =>
  facts.length > 0 && markup`<p class="quiet">${facts.join(' · ')}</p>`

function badgeOf(binding: Binding, { glyph, portrait, title }: Article): Content {
  const source = portrait && binding.assets.pictureOf(portrait)
  if (source) return markup`<img class="badge" src="${source}" alt="">`
  const sign = glyph ? binding.icon(glyph) : Array.from(title)[0]
  return markup`<span class="badge" aria-hidden="true">${sign}</span>`
}

function cardHtml(binding: Binding, article: Article): Content {
  const { id, title, sheet, body } = article
  return markup`<article class="card${isBare(article) && ' bare'}" id="${binding.anchorOf(id)}">
    <div class="head">${badgeOf(binding, article)}<div><h3>${title}</h3>${factsHtml(article)}</div></div>
    ${sheet && gaugesHtml(binding, sheet)}
    ${proseHtml(binding, body)}
    ${sheet && sheetHtml(binding, sheet)}
  </article>`
}

/** A long game has hundreds of these, so only the last lies open. */
function chapterHtml(binding: Binding, { id, title, body }: Article, isLast: boolean): Content {
  return markup`<details class="card chapter" id="${binding.anchorOf(id)}"${isLast && markup` open`}>
    <summary><h3>${title}</h3></summary>
    ${proseHtml(binding, body)}
  </details>`
}

function sectionHtml(binding: Binding, { key, title, articles }: Handbook['sections'][number]) {
  const atlas = new Atlas(binding)
  const all = articles.map((article, index) => {
    if (article.map) return atlas.pageOf(article, article.map)
    if (key === 'story') return chapterHtml(binding, article, index === articles.length - 1)
    return cardHtml(binding, article)
  })
  return markup`<section id="${key}">
    <div class="rubric">
      <h2>${title}</h2><a href="#contents" aria-label="${binding.say('contents')}">↑</a>
    </div>
    <div class="cards">${all}</div>
  </section>`
}

/** One file of HTML with no script, which needs nothing beside it. */
export function makeHandbookPage(translator: Translator, book: Handbook, assets: Carried): string {
  const binding = new Binding(translator, book, assets)
  const { say } = binding
  const contents = book.sections.map(
    ({ key, title }) => markup`<li><a href="#${key}">${binding.icon(GLYPHS[key])}${title}</a></li>`,
  )
  const sections = book.sections.map((section) => sectionHtml(binding, section))
  return markup`<!doctype html>
    <html lang="${translator.language}">
    <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <title>${book.name} — ${say('handbook')}</title>
      <style>${styleOf(assets)}</style>
    </head>
    <body>
      <header id="contents">
        <p class="kicker">${say('handbook')}</p>
        <h1>${book.name}</h1>
        <p class="quiet">${book.now}</p>
        <nav aria-label="${say('contents')}"><ul>${contents}</ul></nav>
      </header>
      <main>${sections}</main>
      <footer class="quiet">${say('credits')}</footer>
      <svg class="stock" aria-hidden="true"><defs>${binding.usedGlyphs()}</defs></svg>
    </body>
    </html>`.source
}
