import { Parser } from 'htmlparser2'
import { IMPORT_LIMITS } from '../limits'
import type { Report } from '../reading'

export interface Tag {
  name: string
  attrs: Partial<Record<string, string>>
  children: (Tag | string)[]
  /** The page has no closing tag where the parser ended it. */
  isUnclosed?: boolean
}

/** No DTD is read and no entity of the file's own is expanded, so nothing is fetched or multiplied. */
function parse(text: string, xmlMode: boolean, report: Report): Tag {
  const root: Tag = { name: '', attrs: {}, children: [] }
  const open = [root]
  const parser = new Parser(
    {
      onopentag(name, attrs) {
        if (open.length > IMPORT_LIMITS.nesting)
          report.refuse('tooDeep', { limit: IMPORT_LIMITS.nesting })
        const tag = { name: name.replace(/^\w+:/, ''), attrs, children: [] }
        open.at(-1)?.children.push(tag)
        open.push(tag)
      },
      ontext(piece) {
        const { children } = open.at(-1) ?? root
        const last = children.at(-1)
        if (typeof last === 'string') children[children.length - 1] = last + piece
        else children.push(piece)
      },
      onclosetag(_, isImplied) {
        const tag = open.pop()
        if (tag && isImplied) tag.isUnclosed = true
      },
    },
    { xmlMode },
  )
  parser.write(text)
  if (xmlMode && open.length > 1) report.refuse('damaged')
  parser.end()
  return root
}

export const parseHtml = (text: string, report: Report): Tag => parse(text, false, report)

export const parseXml = (text: string, report: Report): Tag =>
  childrenOf(parse(text, true, report))[0] ?? report.refuse('damaged')

export const childrenOf = (tag: Tag | undefined, name?: string): Tag[] =>
  (tag?.children ?? []).filter(
    (child): child is Tag => typeof child !== 'string' && (!name || child.name === name),
  )

export const childOf = (tag: Tag | undefined, name: string): Tag | undefined =>
  childrenOf(tag, name)[0]

/** The outermost tags of this name, at any depth. */
export const descendantsOf = (tag: Tag | undefined, name: string): Tag[] =>
  childrenOf(tag).flatMap((child) => (child.name === name ? child : descendantsOf(child, name)))

export const ownTextOf = (tag: Tag | undefined): string =>
  (tag?.children ?? []).filter((child) => typeof child === 'string').join('')

/** These hold code or styling, not words. */
export const UNSPOKEN = new Set([
  'script',
  'style',
  'head',
  'template',
  'svg',
  'iframe',
  'object',
  'noscript',
])

const BREAKING = /^(br|p|div|li|tr|h\d|blockquote|pre)$/

function wordsOf(node: Tag | string): string {
  if (typeof node === 'string') return node.replace(/\s+/g, ' ')
  if (UNSPOKEN.has(node.name)) return ''
  const inner = node.children.map(wordsOf).join('')
  return BREAKING.test(node.name) ? `\n${inner}\n` : /^t[dh]$/.test(node.name) ? `${inner} ` : inner
}

/** What a reader of the page would see, a block to a line. */
export const visibleTextOf = (tag: Tag): string =>
  wordsOf(tag)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n')

export const textOfHtml = (html: string, report: Report): string =>
  /[<&]/.test(html) ? visibleTextOf(parseHtml(html, report)) : html.trim()
