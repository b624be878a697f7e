/** Text that is markup already. Anything else that goes into a page is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | null | undefined | Content[]

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source
  if (Array.isArray(content)) return content.map(sourceOf).join('')
  if (!content && content !== 0) return ''
  return String(content).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)
}

/** A template's line break is a space between attributes, and nothing beside a tag or a value. */
const tight = (text: string) =>
  text.replace(/(?<=^|>)\n\s*|\n\s*(?=<|$)/g, '').replace(/\n\s*/g, ' ')

/** A template of HTML or SVG. */
export const markup = (fixed: TemplateStringsArray, ...values: Content[]): Markup =>
  new Markup(fixed.map((text, index) => tight(text) + sourceOf(values[index])).join(''))
