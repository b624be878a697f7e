import { isWebLink, MAX_NESTING, MAX_SPAN, type DocNode, type Mark } from '@api/base/document'
import { block, nodesIn, paragraph } from '../document/tree'
import type { Report } from '../reading'
import { requireFewCovered, spannedCellsOf } from '../table/merged'
import {
  childOf,
  childrenOf,
  descendantsOf,
  ownTextOf,
  UNSPOKEN,
  visibleTextOf,
  type Tag,
} from '../text/markup'
import { COMMENT_SIGN } from './comments'
import { OPEN_END, sealed } from './sealing'
import { isSecretTag, saysSecret, secrecyOfCallout } from './secrecy'

/** What a page's links and pictures lead to, among the files that came with it. */
export interface Surroundings {
  report: Report
  linkTo(target: string, label: string): DocNode[]
  pictureAt(target: string): DocNode | undefined
  /** The comments that were taken out of the page, by the numbers in their signs. */
  comments: Tag[]
}

const MARKS: Partial<Record<string, Mark['type']>> = {
  b: 'bold',
  strong: 'bold',
  i: 'italic',
  em: 'italic',
  u: 'underline',
  s: 'strike',
  del: 'strike',
  strike: 'strike',
  code: 'code',
}
const BLOCK_TAGS =
  /^(p|div|h[1-6]|ul|ol|li|blockquote|pre|hr|table|tr|td|th|section|article|body|html|main|details|summary|figure|dl|dt|dd|header|footer)$/
const WIKI_LINK = /(!?)\[\[([^\][|\n]{1,300})(?:\|([^\][\n]{0,300}))?\]\]/g
const CALLOUT = /^\[!([^\]]+)\][-+]?\s*/
/** HTML lets these go without a closing tag. */
const SELF_ENDING = /^(p|li|dt|dd|img|br|hr|input)$/
const INLINE = new Set(['text', 'reference', 'hardBreak'])

/** Room is left for a paragraph and its text. */
const DEEPEST = MAX_NESTING - 4

/** A table, its row and its cell. */
const TABLE_LEVELS = 3

const textNode = (text: string, marks: Mark[]): DocNode[] =>
  text ? [{ type: 'text', text, ...(marks.length > 0 && { marks }) }] : []

function withWikiLinks(text: string, marks: Mark[], around: Surroundings): DocNode[] {
  if (marks.some(({ type }) => type === 'code')) return textNode(text, marks)
  const nodes: DocNode[] = []
  let done = 0
  for (const { 0: whole, 1: embeds, 2: target = '', 3: label = '', index } of text.matchAll(
    WIKI_LINK,
  )) {
    const picture = embeds ? around.pictureAt(target) : undefined
    nodes.push(
      ...textNode(text.slice(done, index), marks),
      ...(picture ? [picture] : around.linkTo(target, embeds ? '' : label)),
    )
    done = index + whole.length
  }
  return [...nodes, ...textNode(text.slice(done), marks)]
}

/** A link to another page has no scheme, and no extension but Markdown's. */
const isPageLink = (href: string) =>
  /^[^#:]+(#|$)/.test(href) && !/\.(?!md(#|$))[a-z][a-z\d]{1,4}(#|$)|\/$/i.test(href)

const plainOf = (nodes: DocNode[]) => nodes.map(({ text = '' }) => text).join('')

function secretOf(nodes: DocNode[]): DocNode[] {
  const blocks = asBlocks(nodes)
  return blocks.length > 0 ? [block('secret', blocks)] : []
}

/** The block that each comment has become. */
const placed = new WeakMap<Tag, DocNode[]>()

function commentOf(comment: Tag | undefined, depth: number, around: Surroundings): DocNode[] {
  if (!comment) return []
  const blocks = secretOf(nodesOf(comment, [], depth + 1, { ...around, comments: [] }))
  placed.set(comment, blocks)
  return blocks
}

const holdsSecret = (tag: Tag): boolean =>
  childrenOf(tag).some((child) => isSecretTag(child) || holdsSecret(child))

/** A table or code is read as a whole, so a secret in it makes all of it secret. */
function isSecret(tag: Tag): boolean {
  const summary = childOf(tag, 'summary')
  return (
    isSecretTag(tag) ||
    (/^(table|pre)$/.test(tag.name) && holdsSecret(tag)) ||
    (summary !== undefined && saysSecret(visibleTextOf(summary)))
  )
}

const keptSecret = ({ name, isUnclosed }: Tag, nodes: DocNode[]): DocNode[] => [
  ...secretOf(nodes),
  ...(isUnclosed && !SELF_ENDING.test(name) ? [OPEN_END] : []),
]

function nodesOf(
  node: Tag | string,
  marks: Mark[],
  depth: number,
  around: Surroundings,
): DocNode[] {
  if (typeof node !== 'string')
    return isSecret(node)
      ? keptSecret(node, nodesOfTag(node, marks, depth + 1, around))
      : nodesOfTag(node, marks, depth, around)
  return node
    .split(COMMENT_SIGN)
    .flatMap((piece, index) =>
      index % 2 === 0
        ? withWikiLinks(piece.replace(/[ \t\n]+/g, ' '), marks, around)
        : commentOf(around.comments[Number(piece)], depth, around),
    )
}

function nodesOfTag(node: Tag, marks: Mark[], depth: number, around: Surroundings): DocNode[] {
  const { name, attrs } = node
  const inside = (own = marks, deeper = 0, tag = node) =>
    tag.children.flatMap((child) => nodesOf(child, own, depth + deeper, around))
  const marked = (mark: Mark) =>
    // The editor allows no other mark beside code.
    inside(
      mark.type === 'code'
        ? [mark]
        : marks.some(({ type }) => type === mark.type || type === 'code')
          ? marks
          : [...marks, mark],
    )
  const mark = MARKS[name]

  if (UNSPOKEN.has(name)) return []
  if (mark) return marked({ type: mark })
  if (name === 'br') return [{ type: 'hardBreak' }]
  if (name === 'hr') return [{ type: 'horizontalRule' }]
  if (name === 'img') {
    const picture = around.pictureAt(attrs.src ?? '')
    if (!picture) around.report.warn('notFetched', { name: (attrs.src ?? '').slice(0, 200) })
    return picture ? [picture] : textNode((attrs.alt ?? '').replace(COMMENT_SIGN, ''), marks)
  }
  if (name === 'a') {
    const { href = '' } = attrs
    if (isWebLink(href)) return marked({ type: 'link', attrs: { href } })
    return isPageLink(href) ? around.linkTo(href, plainOf(inside())) : inside()
  }
  if (!BLOCK_TAGS.test(name)) return inside()
  if (name === 'pre') {
    const code = [node, ...childrenOf(node)]
      .map(ownTextOf)
      .join('')
      .replace(COMMENT_SIGN, '')
      .trimEnd()
    return [block('codeBlock', textNode(code, []))]
  }
  if (name === 'table' && depth + TABLE_LEVELS < DEEPEST) {
    const cellOf = (cell: Tag): DocNode => {
      const blocks = asBlocks(inside(marks, TABLE_LEVELS, cell))
      return block(
        cell.name === 'th' ? 'tableHeader' : 'tableCell',
        blocks.length > 0 ? blocks : [paragraph()],
      )
    }
    const rows = descendantsOf(node, 'tr').map((row) => spannedCellsOf(row, cellOf, MAX_SPAN))
    requireFewCovered(rows, around.report)
    const lines = rows.map((cells) =>
      block(
        'tableRow',
        cells.map(({ value, ...attrs }) =>
          attrs.colspan * attrs.rowspan > 1 ? { ...value, attrs } : value,
        ),
      ),
    )
    const caption = childrenOf(node, 'caption').flatMap((each) => asBlocks(inside(marks, 0, each)))
    return rows.flat().length > 0 ? [...caption, block('table', lines)] : asBlocks(inside())
  }
  if (/^h\d$/.test(name))
    return asBlocks(inside()).map((each) =>
      each.type === 'paragraph'
        ? { ...each, type: 'heading', attrs: { level: Number(name[1]) } }
        : each,
    )
  if ((name === 'ul' || name === 'ol') && depth < DEEPEST) {
    const items = childrenOf(node).map((item) =>
      isSecret(item) ? keptSecret(item, inside(marks, 3, item)) : asBlocks(inside(marks, 2, item)),
    )
    const listItems = items.map((blocks) =>
      block('listItem', [blocks[0]?.type !== 'paragraph' && paragraph(), ...blocks]),
    )
    return items.length > 0 ? [block(name === 'ul' ? 'bulletList' : 'orderedList', listItems)] : []
  }
  return name === 'blockquote'
    ? quoteOf(asBlocks(inside(marks, 1)), depth, around.report)
    : asBlocks(inside())
}

/** Obsidian's callouts are quotes. One that is not known to be open is a secret block. */
function quoteOf(blocks: DocNode[], depth: number, report: Report): DocNode[] {
  const [first, ...others] = blocks
  const [opening, ...rest] = first?.type === 'secret' ? [] : (first?.content ?? [])
  const [marker = '', kind] = CALLOUT.exec(opening?.text ?? '') ?? []
  const words = [...textNode(opening?.text?.slice(marker.length) ?? '', []), ...rest]
  const end = words.findIndex(({ type }) => type === 'hardBreak')
  const title = plainOf(end < 0 ? words : words.slice(0, end))
  const secrecy = kind ? secrecyOfCallout(kind, title) : 'open'
  if (secrecy === 'open')
    return blocks.length === 0 || depth >= DEEPEST ? blocks : [block('blockquote', blocks)]
  if (secrecy === 'unknown') report.warn('maybeSecret', { text: (marker + title).slice(0, 60) })
  return secretOf([...asBlocks(words), ...others])
}

const isEdge = (node: DocNode | undefined) =>
  node?.type === 'hardBreak' || node?.text?.trim() === ''

/** Wraps each run of inline nodes in a paragraph. */
function asBlocks(nodes: DocNode[]): DocNode[] {
  const blocks: DocNode[] = []
  let run: DocNode[] = []
  function close(): void {
    const kept = run.slice(
      Math.max(
        0,
        run.findIndex((each) => !isEdge(each)),
      ),
      run.findLastIndex((each) => !isEdge(each)) + 1,
    )
    const content = kept.flatMap((each, index) =>
      each.text && (index === 0 || kept[index - 1]?.type === 'hardBreak')
        ? textNode(each.text.trimStart(), each.marks ?? [])
        : each,
    )
    if (content.length > 0) blocks.push({ type: 'paragraph', content })
    run = []
  }
  for (const node of nodes) {
    if (INLINE.has(node.type)) run.push(node)
    else {
      close()
      blocks.push(node)
    }
  }
  close()
  return blocks
}

/** Only the tags named here become anything, and only `http` and `https` links stay links. */
export function blocksOfHtml(page: Tag, around: Surroundings): DocNode[] {
  const blocks = asBlocks(nodesOf(page, [], 0, around))
  // A comment in an address or in code has no place among the words, and goes to the end.
  const shown = new Set(nodesIn(block('doc', blocks)))
  const homeless = around.comments.filter(
    (each) => !placed.get(each)?.every((own) => shown.has(own)),
  )
  return sealed(
    [...blocks, ...homeless.flatMap((each) => commentOf(each, 0, around))],
    around.report,
  )
}
