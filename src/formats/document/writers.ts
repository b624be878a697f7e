import { isWebLink, readersOf, type DocNode, type Mark } from '@api/base/document'
import { joined } from './tree'

export const RULE = '-----------'
/** An em space, which stands for the forum's `[tab]`. */
export const TAB = '\u2003'

/** A mention is for the GM to click, and no dialect spells it. */
type Spelt = Mark & { type: Exclude<Mark['type'], 'mention'> }
const speltMarks = ({ marks = [] }: DocNode) =>
  marks.filter((mark): mark is Spelt => mark.type !== 'mention')

/** How one dialect spells each thing. */
interface Spelling {
  escape(text: string): string
  mark(mark: Spelt, text: string, raw: string): string
  lineBreak: string
  node: Partial<Record<DocNode['type'], (inner: string[], node: DocNode) => string>>
}

const rawText = (node: DocNode): string => node.text ?? (node.content ?? []).map(rawText).join('')
const blocks = (inner: string[]) => inner.filter(Boolean).join('\n\n')
const lines = (inner: string[]) => inner.filter(Boolean).join('\n')
const indented = (sign: string, text: string) =>
  sign + text.replaceAll('\n', `\n${' '.repeat(sign.length)}`)
const quoted = (text: string) => text.replace(/^/gm, '> ')
const secretCallout = (inner: string[]) => quoted(`[!secret]\n${blocks(inner)}`)

function write(spelling: Spelling, node: DocNode): string {
  const own = spelling.node[node.type]
  if (node.type === 'hardBreak') return spelling.lineBreak
  if (node.type === 'text' || (node.type === 'reference' && !own)) {
    const raw = node.text ?? node.attrs?.label ?? ''
    return speltMarks(node).reduce(
      (text, mark) => spelling.mark(mark, text, raw),
      spelling.escape(raw),
    )
  }
  const children = (node.content ?? []).map((child) => ({ ...child, marks: speltMarks(child) }))
  const inner = joined(children).map((child) => write(spelling, child))
  if (own) return own(inner, node)
  return node.type === 'paragraph' || node.type === 'heading'
    ? inner.join('')
    : node.type === 'listItem'
      ? lines(inner)
      : blocks(inner)
}

const sourceOf = ({ attrs }: DocNode) => (isWebLink(attrs?.src) ? attrs.src : '')

const numbered = (inner: string[], { attrs }: DocNode) =>
  lines(inner.map((item, index) => indented(`${index + (attrs?.start ?? 1)}. `, item)))

export const makeText = (node: DocNode): string =>
  write(
    {
      escape: (text) => text,
      mark: ({ attrs }, text) =>
        isWebLink(attrs?.href) && attrs.href !== text ? `${text} (${attrs.href})` : text,
      lineBreak: '\n',
      node: {
        bulletList: (inner) => lines(inner.map((item) => indented('• ', item))),
        orderedList: numbered,
        horizontalRule: () => RULE,
        image: (_, image) => sourceOf(image),
      },
    },
    node,
  )

const tag = (name: string, text: string) => `[${name}]${text}[/${name}]`
const BB_MARKS = { bold: 'b', italic: 'i', underline: 'u', strike: 'strike' }

/** A comma would split a name, and show a private block to someone else. */
export const addressOf = (name: string): string => name.replace(/[",[\]]/g, '')

/** The forum's own dialect. Only a bracket that could open a tag is escaped, so the source stays readable. */
export const makeBbcode = (node: DocNode): string =>
  write(
    {
      escape: (text) => text.replace(/\[(?=\s*\/?\s*[a-z]|\*\]|$)/gi, tag('noparse', '[')),
      mark({ type, attrs }, text, raw) {
        if (type !== 'link') return type === 'code' ? text : tag(BB_MARKS[type], text)
        if (!isWebLink(attrs?.href)) return text
        // The forum's links have no words of their own.
        const link = tag('link', attrs.href)
        return raw === attrs.href ? text.replace(raw, () => link) : `${text} ${link}`
      },
      lineBreak: '\n',
      node: {
        paragraph: (inner) => inner.join('').replaceAll(TAB, '[tab]'),
        heading: (inner) => tag('b', inner.join('')),
        bulletList: (inner) => tag('ul', lines(inner)),
        orderedList: (inner) => tag('ol', lines(inner)),
        listItem: (inner) => tag('li', blocks(inner)),
        blockquote: (inner) => tag('quote', blocks(inner)),
        spoiler: (inner, { attrs }) => tag(attrs?.nsfw ? 'nsfw' : 'spoiler', blocks(inner)),
        codeBlock: (inner) => tag('code', inner.join('')),
        horizontalRule: () => RULE,
        image: (_, image) => sourceOf(image) && tag('img', sourceOf(image)),
        private(inner, own) {
          const names = readersOf(own).map(({ name }) => addressOf(name))
          return `[private="${names.join(', ')}"]${blocks(inner)}[/private]`
        },
      },
    },
    node,
  )

const MD_MARKS = { bold: '**', italic: '*', strike: '~~', underline: '' }

const escapeMarkdown = (text: string): string =>
  text
    .replace(/[\\`*_[\]<|~$]|&(?=#?\w+;)|=(?==)|%(?=%)|@(?=everyone|here)/g, '\\$&')
    .replace(/(^\s*[#>+-]|(?<=\s)#(?=\S))/g, (sign) => sign.replace(/\S/, '\\$&'))
    .replace(/^(\s*\d+)([.)])(?=\s)/, '$1\\$2')

function fenced(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0)
  return '`'.repeat(Math.max(least, longest + 1))
}

/** A folder of notes spells references and pictures its own way. */
export const makeMarkdown = (node: DocNode, own: Spelling['node'] = {}): string =>
  write(
    {
      escape: escapeMarkdown,
      mark({ type, attrs }, text, raw) {
        if (type === 'link') return isWebLink(attrs?.href) ? `[${text}](<${attrs.href}>)` : text
        if (type === 'code') return `${fenced(raw, 1)} ${raw} ${fenced(raw, 1)}`
        return text.trim()
          ? text.replace(text.trim(), (core) => MD_MARKS[type] + core + MD_MARKS[type])
          : text
      },
      lineBreak: '  \n',
      node: {
        heading: (inner, { attrs }) => `${'#'.repeat(attrs?.level ?? 2)} ${inner.join('')}`,
        bulletList: (inner) => lines(inner.map((item) => indented('- ', item))),
        orderedList: numbered,
        // Only an empty line ends a quote, which would else take in what follows it.
        listItem: (inner) =>
          lines(
            inner.map((each, index) =>
              each && index < inner.length - 1 && each.startsWith('>') ? `${each}\n` : each,
            ),
          ),
        blockquote: (inner) => quoted(blocks(inner)),
        secret: secretCallout,
        private: secretCallout,
        codeBlock: (_, code) =>
          lines([fenced(rawText(code), 3), rawText(code), fenced(rawText(code), 3)]),
        horizontalRule: () => '---',
        image: (_, image) => sourceOf(image) && `![](<${sourceOf(image)}>)`,
        ...own,
      },
    },
    node,
  )
