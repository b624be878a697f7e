import type { DocNode } from '@api/base/document'

const LEAVES: DocNode['type'][] = ['reference', 'picture', 'image', 'horizontalRule']

const isBlank = ({ type, text, content = [] }: DocNode): boolean =>
  !LEAVES.includes(type) && !text?.trim() && content.every(isBlank)

const isCell = ({ type }: DocNode) => type === 'tableCell' || type === 'tableHeader'

function rowsOf({ content: rows = [] }: DocNode): DocNode[] {
  const isMerged = rows.some(({ content = [] }) =>
    content.some(({ attrs }) => (attrs?.rowspan ?? 1) > 1),
  )
  return rows
    .filter((row) => isMerged || !isBlank(row))
    .map((row) => ({ ...row, content: withoutBlanks(row.content ?? []) }))
}

/** An empty frame would show where a secret stood. */
export const withoutBlanks = (blocks: DocNode[]): DocNode[] =>
  blocks.flatMap((node) => {
    if (node.type === 'text' || node.type === 'hardBreak') return node
    // The cells after an empty one must stay in their columns.
    if (isBlank(node) && !isCell(node)) return []
    if (node.type === 'table') return { ...node, content: rowsOf(node) }
    return node.content ? { ...node, content: withoutBlanks(node.content) } : node
  })
