import { isWebLink, MAX_NESTING, type DocNode, type Mark } from '@api/document'
import { block, paragraph } from '../document/tree'
import type { Report } from '../reading'
import { childrenOf, descendantsOf, ownTextOf, UNSPOKEN, type Tag } from '../text/markup'

/** What a page's links and pictures lead to, among the files that came with it. */
export interface Surroundings {
  report: Report
  linkTo(target: string, label: string): DocNode[]
  pictureAt(target: string): DocNode | undefined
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
  /^(p|div|h[1-6]|ul|ol|li|blockquote|pre|hr|table|section|article|body|html|main|details|summary|figure|dl|dt|dd|header|footer)$/
const WIKI_LINK = /(!?)\[\[([^\][|\n]{1,300})(?:\|([^\][\n]{0,300}))?\]\]/g
const CALLOUT = /^\[!(\w+)\][-+]?\s*/
const INLINE = new Set(['text', 'reference', 'hardBreak'])

/** Room is left for a paragraph and its text. */
const DEEPEST = MAX_NESTING - 4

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

const plainOf = (nodes: DocNode[]) => nodes.map(({ text = '' }) => text).join('')

function nodesOf(
  node: Tag | string,
  marks: Mark[],
  depth: number,
  around: Surroundings,
): DocNode[] {
  if (typeof node === 'string') return withWikiLinks(node.replace(/[ \t\n]+/g, ' '), marks, around)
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
    return picture ? [picture] : textNode(attrs.alt ?? '', marks)
  }
  if (name === 'a') {
    const { href = '' } = attrs
    if (isWebLink(href)) return marked({ type: 'link', attrs: { href } })
    return /\.md(#|$)/i.test(href) ? around.linkTo(href, plainOf(inside())) : inside()
  }
  if (!BLOCK_TAGS.test(name)) return inside()
  if (name === 'pre') {
    const code = [node, ...childrenOf(node)].map(ownTextOf).join('').trimEnd()
    return [block('codeBlock', textNode(code, []))]
  }
  if (name === 'table') {
    around.report.warn('tableAsText')
    const rowOf = (row: Tag) =>
      childrenOf(row).flatMap((cell, index) => [
        ...textNode(index > 0 ? ' | ' : '', []),
        ...inside(marks, 0, cell),
      ])
    return asBlocks(
      descendantsOf(node, 'tr').flatMap((row) => [...rowOf(row), { type: 'hardBreak' }]),
    )
  }
  if (/^h\d$/.test(name))
    return asBlocks(inside()).map((each) =>
      each.type === 'paragraph'
        ? { ...each, type: 'heading', attrs: { level: Number(name[1]) } }
        : each,
    )
  if ((name === 'ul' || name === 'ol') && depth < DEEPEST) {
    const items = childrenOf(node).map((item) => asBlocks(inside(marks, 2, item)))
    const listItems = items.map((blocks) =>
      block('listItem', [blocks[0]?.type !== 'paragraph' && paragraph(), ...blocks]),
    )
    return items.length > 0 ? [block(name === 'ul' ? 'bulletList' : 'orderedList', listItems)] : []
  }
  return name === 'blockquote' ? quoteOf(asBlocks(inside(marks, 1)), depth) : asBlocks(inside())
}

/** Obsidian's callouts are quotes, and one that is called secret is a secret block. */
function quoteOf([first, ...others]: DocNode[], depth: number): DocNode[] {
  const [opening, ...rest] = first?.content ?? []
  const [marker, kind = ''] = CALLOUT.exec(opening?.text ?? '') ?? []
  const isSecret = /^(secret|gm|dm)$/i.test(kind)
  const start =
    marker && isSecret
      ? asBlocks([...textNode(opening?.text?.slice(marker.length) ?? '', []), ...rest])
      : first
        ? [first]
        : []
  const blocks = [...start, ...others]
  return blocks.length === 0 || depth >= DEEPEST
    ? blocks
    : [block(isSecret ? 'secret' : 'blockquote', blocks)]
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
export const blocksOfHtml = (page: Tag, around: Surroundings): DocNode[] =>
  asBlocks(nodesOf(page, [], 0, around))
