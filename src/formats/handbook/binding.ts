import type { Glyph } from '@api/base/glyphs'
import type { Translator } from '@wording/base/translator'
import { HANDBOOK_PHRASES } from '@wording/story/handbook'
import { markup, type Markup } from './html'

/** What a page draws with. One that stands alone takes its pictures as `data:` addresses. */
export interface Assets {
  /** SVG paths in a box of 512 by 512. */
  outlines: Record<Glyph, string>
  /** `undefined` for one that there is no room for. */
  pictureOf(hash: string): string | undefined
}

/** What the parts of one page share while it is written. */
export class Binding {
  readonly say
  /** An id may hold a secret name, so anchors are only numbered. */
  private readonly anchors: Map<string, string>
  private readonly glyphs = new Set<Glyph>()

  constructor(
    readonly translator: Translator,
    { sections }: { sections: { articles: { id: string }[] }[] },
    readonly assets: Assets,
  ) {
    this.say = translator.using(HANDBOOK_PHRASES)
    const articles = sections.flatMap((section) => section.articles)
    this.anchors = new Map(articles.map(({ id }, index) => [id, `a${index + 1}`]))
  }

  anchorOf(id: string | undefined): string | undefined {
    return this.anchors.get(id ?? '')
  }

  /** The address of a glyph, which the page will then carry. */
  glyph(glyph: Glyph): string {
    this.glyphs.add(glyph)
    return `#g-${glyph}`
  }

  icon(glyph: Glyph): Markup {
    return markup`<svg class="icon" viewBox="0 0 512 512" aria-hidden="true"><use href="${this.glyph(glyph)}"/></svg>`
  }

  usedGlyphs(): Markup[] {
    const { outlines } = this.assets
    return [...this.glyphs].map((glyph) => markup`<path id="g-${glyph}" d="${outlines[glyph]}"/>`)
  }
}
