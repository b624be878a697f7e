import type { DocNode } from '@api/base/document'
import { block, isInline, paragraph } from '@formats/document/tree'

const rawText = ({ type, text, attrs, content = [] }: DocNode): string =>
  type === 'hardBreak' ? '\n' : (text ?? attrs?.label ?? '') + content.map(rawText).join('')

/** Each run of inline nodes becomes a line, and anything else the blocks that it makes. */
function blocksOf(nodes: DocNode[], line: Omit<DocNode, 'content'> = { type: 'paragraph' }) {
  const blocks: DocNode[] = []
  let run: DocNode[] | undefined
  for (const node of nodes) {
    if (isInline(node)) {
      if (!run) blocks.push({ ...line, content: (run = []) })
      if (node.type !== 'text' || node.text) run.push(fittedInline(node))
    } else {
      run = undefined
      blocks.push(...fitted(node))
    }
  }
  return blocks.length > 0 ? blocks : [{ ...line }]
}

function fittedInline({ content, marks = [], ...node }: DocNode): DocNode {
  const distinct = [...new Map(marks.map((mark) => [mark.type, mark])).values()]
  // Code takes no other mark.
  const code = distinct.filter(({ type }) => type === 'code')
  return distinct.length > 0 ? { ...node, marks: code.length > 0 ? code : distinct } : node
}

function itemOf(node: DocNode): DocNode {
  const blocks = blocksOf(node.type === 'listItem' ? (node.content ?? []) : [node])
  return block('listItem', [blocks[0]?.type !== 'paragraph' && paragraph(), ...blocks])
}

const isCell = ({ type }: DocNode) => type === 'tableCell' || type === 'tableHeader'

const cellOf = (node: DocNode): DocNode =>
  isCell(node)
    ? block(node.type, blocksOf(node.content ?? []), node.attrs)
    : block('tableCell', blocksOf([node]))

const rowOf = (node: DocNode): DocNode =>
  block('tableRow', (node.type === 'tableRow' ? (node.content ?? []) : [node]).map(cellOf))

function fitted(node: DocNode): DocNode[] {
  const { type, attrs, text } = node
  const content = node.content ?? (text ? [{ type: 'text', text }] : [])
  switch (type) {
    case 'doc':
      return blocksOf(content)
    case 'paragraph':
    case 'heading':
      return blocksOf(content, { type, ...(attrs && { attrs }) })
    case 'codeBlock': {
      if (!content.every(isInline)) return blocksOf(content)
      const code = content.map(rawText).join('')
      return [block(type, [code ? { type: 'text', text: code } : null])]
    }
    case 'bulletList':
    case 'orderedList':
      return content.length > 0 ? [block(type, content.map(itemOf), attrs)] : []
    case 'listItem':
      return [block('bulletList', [itemOf(node)])]
    case 'table': {
      const rows = content.map(rowOf)
      return rows.some((row) => row.content?.length) ? [block(type, rows)] : []
    }
    case 'tableRow':
      return fitted(block('table', [node]))
    case 'tableHeader':
    case 'tableCell':
      return blocksOf(content)
    case 'picture':
    case 'image':
    case 'fact':
    case 'horizontalRule':
      return [{ type, ...(attrs && { attrs }) }]
    default:
      return [block(type, blocksOf(content), attrs)]
  }
}

/** A script may store any tree of the known nodes. This gives it the editor's shape, and loses no word. */
export const fittedToEditor = (body: DocNode): DocNode => block('doc', blocksOf([body]))
