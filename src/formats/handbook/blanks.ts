import type { DocNode } from '@api/base/document'

const LEAVES: DocNode['type'][] = ['reference', 'picture', 'image', 'horizontalRule']

const isBlank = ({ type, text, content = [] }: DocNode): boolean =>
  !LEAVES.includes(type) && !text?.trim() && content.every(isBlank)

/** An empty frame would show where a secret stood. */
export const withoutBlanks = (blocks: DocNode[]): DocNode[] =>
  blocks.flatMap((node) => {
    if (node.type === 'text' || node.type === 'hardBreak') return node
    if (isBlank(node)) return []
    return node.content ? { ...node, content: withoutBlanks(node.content) } : node
  })
