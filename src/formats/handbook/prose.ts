import { isWebLink, type DocNode, type Mark } from '@api/base/document'
import type { Assets, Binding } from './binding'
import { markup, type Content } from './html'

type Setting = Pick<Binding, 'say' | 'anchorOf'> & { assets: Pick<Assets, 'pictureOf'> }

const TAGS: Partial<Record<DocNode['type'] | Mark['type'], string>> = {
  paragraph: 'p',
  // An article's own title is the third level, and no level may be skipped.
  heading: 'h4',
  bulletList: 'ul',
  listItem: 'li',
  blockquote: 'blockquote',
  codeBlock: 'pre',
  tableRow: 'tr',
  bold: 'b',
  italic: 'i',
  underline: 'u',
  strike: 's',
  code: 'code',
}

const inTag = (tag: string | undefined, inner: Content) =>
  tag ? markup`<${tag}>${inner}</${tag}>` : inner

const linkOut = (href: string | null | undefined, inner: Content) =>
  isWebLink(href) ? markup`<a href="${href}" rel="noreferrer">${inner}</a>` : inner

function marked(text: string, marks: Mark[]): Content {
  return marks.reduce<Content>(
    (inner, { type, attrs }) =>
      type === 'link' && text.trim() ? linkOut(attrs?.href, inner) : inTag(TAGS[type], inner),
    text,
  )
}

function nodeHtml(binding: Setting, node: DocNode): Content {
  const { type, text = '', attrs = {}, marks = [], content = [] } = node
  const inner = () => content.map((child) => nodeHtml(binding, child))
  switch (type) {
    case 'text':
      return marked(text, marks)
    case 'hardBreak':
      return markup`<br>`
    case 'horizontalRule':
      return markup`<hr>`
    case 'reference': {
      const anchor = binding.anchorOf(attrs.id)
      return anchor ? markup`<a href="#${anchor}">${attrs.label}</a>` : attrs.label
    }
    case 'picture': {
      const source = binding.assets.pictureOf(attrs.hash ?? '')
      return source
        ? markup`<img src="${source}" alt="${binding.say('picture')}">`
        : markup`<p class="quiet">${binding.say('pictureLeftOut')}</p>`
    }
    case 'image':
      return markup`<p>${linkOut(attrs.src, binding.say('picture'))}</p>`
    case 'orderedList':
      return markup`<ol start="${attrs.start ?? 1}">${inner()}</ol>`
    case 'table':
      return markup`<div class="table" tabindex="0"><table>${inner()}</table></div>`
    case 'tableHeader':
    case 'tableCell': {
      const tag = type === 'tableHeader' ? 'th' : 'td'
      return markup`<${tag} colspan="${attrs.colspan ?? 1}" rowspan="${attrs.rowspan ?? 1}">${inner()}</${tag}>`
    }
    case 'spoiler':
      return markup`<details><summary>${binding.say('spoiler')}</summary>${inner()}</details>`
    default:
      // What has no tag here is not shown, and neither is anything in it.
      return TAGS[type] && inTag(TAGS[type], inner())
  }
}

export const proseHtml = (binding: Setting, body: DocNode[]): Content =>
  body.length > 0 && markup`<div class="prose">${body.map((node) => nodeHtml(binding, node))}</div>`
