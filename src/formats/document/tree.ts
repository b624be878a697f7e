import type { DocNode } from '@api/base/document'

type Inline = DocNode | string | false | null | undefined
export type Blocks = (DocNode | false | null | undefined)[]

const present = (blocks: Blocks): DocNode[] => blocks.flatMap((each) => each || [])

function inline(parts: Inline[]): DocNode[] {
  return parts.flatMap((part): DocNode[] => {
    if (typeof part !== 'string') return part ? [part] : []
    const lines = part.split('\n').map((text): DocNode[] => (text ? [{ type: 'text', text }] : []))
    return lines.flatMap((line, index) => (index > 0 ? [{ type: 'hardBreak' }, ...line] : line))
  })
}

export const bold = (text: string): DocNode => ({ type: 'text', text, marks: [{ type: 'bold' }] })
export const reference = (id: string, label: string): DocNode => ({
  type: 'reference',
  attrs: { id, label },
})
export const paragraph = (...parts: Inline[]): DocNode => ({
  type: 'paragraph',
  content: inline(parts),
})
export const heading = (text: string, level = 2): DocNode => ({
  type: 'heading',
  attrs: { level },
  content: inline([text]),
})
export const block = (
  type: DocNode['type'],
  blocks: Blocks,
  attrs?: DocNode['attrs'],
): DocNode => ({ type, ...(attrs && { attrs }), content: present(blocks) })

export const list = (items: Inline[][]): DocNode | null =>
  items.length > 0
    ? block(
        'bulletList',
        items.map((item) => block('listItem', [paragraph(...item)])),
      )
    : null

export const paragraphsOf = (text: string): DocNode[] =>
  text.split(/\n\s*\n/).flatMap((each) => (each.trim() ? paragraph(each.trim()) : []))

export function* nodesIn(node: DocNode): Generator<DocNode> {
  yield node
  for (const child of node.content ?? []) yield* nodesIn(child)
}

export const referredIn = (body: DocNode): string[] =>
  [...nodesIn(body)].flatMap(({ type, attrs }) =>
    type === 'reference' && attrs?.id ? attrs.id : [],
  )

/** A copy in which each node is what `change` makes of it; `null` drops it with all it holds. */
export function transformed(node: DocNode, change: (node: DocNode) => DocNode | null): DocNode {
  if (!node.content) return node
  const children = node.content.flatMap((child) => change(child) ?? [])
  return { ...node, content: children.map((child) => transformed(child, change)) }
}

export const isInline = ({ type }: DocNode): boolean =>
  type === 'text' || type === 'hardBreak' || type === 'reference'

/** The same nodes, with neighbouring texts of the same marks made one, and no empty text. */
export function joined(nodes: DocNode[]): DocNode[] {
  const marksOf = ({ marks = [] }: DocNode) => JSON.stringify(marks)
  const result: DocNode[] = []
  for (const node of nodes) {
    const last = result.at(-1)
    if (node.text && last?.text && marksOf(last) === marksOf(node))
      result[result.length - 1] = { ...last, text: last.text + node.text }
    else if (node.text !== '') result.push(node)
  }
  return result
}
