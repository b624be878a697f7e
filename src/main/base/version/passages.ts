import type { DocNode } from '@api/base/document'
import { block, nodesIn, paragraph } from '@formats/document/tree'

const WRAPPERS: DocNode['type'][] = [
  'doc',
  'bulletList',
  'orderedList',
  'listItem',
  'blockquote',
  'spoiler',
  'private',
  'table',
  'tableRow',
  'tableHeader',
  'tableCell',
]

export const wordsOf = (body: DocNode): string =>
  [...nodesIn(body)].map(({ text, attrs }) => text ?? attrs?.label ?? '').join('')

/** Equal for texts that are written the same. A reference's name is not written, but follows its thing. */
export function fingerprintOf(body: DocNode): string {
  const shapeOf = ({ type, attrs = {}, text, marks = [], content = [] }: DocNode): unknown[] => [
    [type, attrs.level, attrs.start, attrs.hash, attrs.id, type === 'reference' || attrs.label],
    [attrs.src, attrs.readers?.map(({ id, name }) => id ?? name), attrs.stamp],
    [attrs.nsfw === true, attrs.brief === true, attrs.colspan ?? 1, attrs.rowspan ?? 1],
    text,
    marks.map((mark) => [mark.type, mark.attrs?.href ?? mark.attrs?.id]),
    content.map(shapeOf),
  ]
  return JSON.stringify(shapeOf(body))
}

export const documentOfProse = (text: string): DocNode =>
  block(
    'doc',
    text.split('\n').map((line) => paragraph(line)),
  )

function openPassages(node: DocNode): DocNode[] {
  if (node.type === 'secret') return []
  return WRAPPERS.includes(node.type) ? (node.content ?? []).flatMap(openPassages) : [node]
}

const saysSomething = (passage: DocNode) => passage.type === 'picture' || wordsOf(passage).trim()

/**
 * An old text in which only what is open in the present one stays open. A passage may have been
 * reworded or cut since it was hidden, so nothing less is safe.
 */
export function withholding(old: DocNode, present: DocNode) {
  const whole = old.type === 'doc' ? old : block('doc', [old])
  const open = new Set(openPassages(present).map(fingerprintOf))
  const withheld = new Set(
    openPassages(old).filter((each) => saysSomething(each) && !open.has(fingerprintOf(each))),
  )
  function hide(node: DocNode): DocNode {
    if (withheld.has(node)) return block('secret', [node])
    return node.content ? { ...node, content: node.content.map(hide) } : node
  }
  return { document: hide(whole), withheld: withheld.size }
}
