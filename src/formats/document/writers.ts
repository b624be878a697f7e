import { isWebLink, readersOf, type DocNode, type Mark } from '@api/base/document'
import { cellsOf, withTablesAsLines } from './tables'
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
  // A table lays out its own cells.
  if (node.type === 'table' && own) return own([], node)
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
    withTablesAsLines(node),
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
    withTablesAsLines(node),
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

/** A cell is one line, so a secret in it is a comment, and a table in it is lines. */
function markdownCell(cell: DocNode, own: Spelling['node']): string {
  const comment = (inner: string[]) => `%%${lines(inner).replaceAll('%%', '')}%%`
  const spelling: Spelling['node'] = {
    ...own,
    doc: lines,
    heading: (inner) => inner.join(''),
    codeBlock: (_, code) => escapeMarkdown(rawText(code)),
    secret: comment,
    private: comment,
  }
  return makeMarkdown(withTablesAsLines({ type: 'doc', content: cell.content ?? [cell] }), spelling)
    .replace(/\\[^]|\|/g, (sign) => (sign === '|' ? '\\|' : sign))
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('<br>')
}

function markdownTable(table: DocNode, own: Spelling['node']): string {
  const grid = cellsOf(table)
  const rows = grid.map((cells) => cells.map((cell) => (cell ? markdownCell(cell, own) : '')))
  const [top = []] = rows
  // Markdown has no table without a header, so one that has none gets an empty one.
  const hasHeader = grid[0]?.some((cell) => cell?.type === 'tableHeader')
  const all = (hasHeader ? rows : [top.map(() => ''), ...rows]).toSpliced(
    1,
    0,
    top.map(() => '---'),
  )
  return top.length > 0 ? lines(all.map((cells) => `| ${cells.join(' | ')} |`)) : ''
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
        // Only an empty line ends a quote or a table, which would else take in what follows it.
        listItem: (inner) =>
          lines(
            inner.map((each, index) =>
              each.startsWith('|')
                ? `\n${each}\n`
                : each && index < inner.length - 1 && each.startsWith('>')
                  ? `${each}\n`
                  : each,
            ),
          ),
        blockquote: (inner) => quoted(blocks(inner)),
        secret: secretCallout,
        private: secretCallout,
        codeBlock: (_, code) =>
          lines([fenced(rawText(code), 3), rawText(code), fenced(rawText(code), 3)]),
        horizontalRule: () => '---',
        table: (_, table) => markdownTable(table, own),
        image: (_, image) => sourceOf(image) && `![](<${sourceOf(image)}>)`,
        ...own,
      },
    },
    node,
  )
