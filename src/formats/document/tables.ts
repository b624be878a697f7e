import type { DocNode } from '@api/base/document'
import { spread } from '../table/spread'
import { block } from './tree'

/** A table's cells, row by row and all rows as wide. A merged cell stands in its corner alone. */
export function cellsOf({ content: rows = [] }: DocNode): (DocNode | undefined)[][] {
  const grid = spread(
    rows.map((row) =>
      (row.type === 'tableRow' ? (row.content ?? []) : [row]).map((node) => ({
        node,
        colspan: node.attrs?.colspan ?? 1,
        rowspan: node.attrs?.rowspan ?? 1,
      })),
    ),
  )
  const width = grid.reduce((most, { length }) => Math.max(most, length), 0)
  const seen = new Set<object | undefined>()
  return grid.map((cells) =>
    Array.from({ length: width }, (_, column) => {
      const cell = cells[column]
      if (seen.has(cell)) return undefined
      seen.add(cell)
      return cell?.node
    }),
  )
}

const PARTS: DocNode['type'][] = ['tableRow', 'tableHeader', 'tableCell']
const BETWEEN: DocNode = { type: 'text', text: ' | ' }

const inBold = (node: DocNode): DocNode =>
  node.type === 'text' && !node.marks?.length ? { ...node, marks: [{ type: 'bold' }] } : node

/** A row's cells in one line. What is more than words, such as a secret, follows the line. */
function rowAsBlocks(cells: (DocNode | undefined)[]): DocNode[] {
  const isLine = ({ type }: DocNode) => type === 'paragraph'
  const parts = cells.map((cell) =>
    cell && PARTS.includes(cell.type) ? (cell.content ?? []) : cell ? [cell] : [],
  )
  const words = parts.map((blocks, column) => {
    const own = blocks
      .filter(isLine)
      .flatMap(({ content = [] }, index) =>
        index > 0 ? [{ type: 'text' as const, text: ' ' }, ...content] : content,
      )
    return cells[column]?.type === 'tableHeader' ? own.map(inBold) : own
  })
  const filled = words.slice(0, words.findLastIndex(({ length }) => length > 0) + 1)
  const line = filled.flatMap((own, column) => (column > 0 ? [BETWEEN, ...own] : own))
  return [
    ...(line.length > 0 ? [block('paragraph', line)] : []),
    ...parts.flat().filter((each) => !isLine(each)),
  ]
}

/** The forum has no tables, so there each row is a line, with bars between its cells. */
export function withTablesAsLines(node: DocNode): DocNode {
  const flat = (child: DocNode): DocNode[] => {
    if (child.type === 'table') return linesOf(child)
    return PARTS.includes(child.type)
      ? (child.content ?? []).flatMap(flat)
      : [withTablesAsLines(child)]
  }
  function linesOf(table: DocNode): DocNode[] {
    const blocks: DocNode[] = []
    let lines: DocNode[] | undefined
    for (const [first, ...others] of cellsOf(table).map(rowAsBlocks)) {
      if (first?.type !== 'paragraph') lines = undefined
      else if (lines) lines.push({ type: 'hardBreak' }, ...(first.content ?? []))
      else blocks.push({ type: 'paragraph', content: (lines = [...(first.content ?? [])]) })
      const rest = first && first.type !== 'paragraph' ? [first, ...others] : others
      if (rest.length > 0) lines = undefined
      blocks.push(...rest.flatMap(flat))
    }
    return blocks
  }
  if (node.type === 'table') return block('doc', linesOf(node))
  const content = node.content?.flatMap(flat)
  const isSame =
    content?.length === node.content?.length &&
    content?.every((child, index) => child === node.content?.[index])
  return !content || isSame ? node : { ...node, content }
}
