import type { DocNode } from '@api/base/document'
import { block, nodesIn } from '../document/tree'
import { makeText } from '../document/writers'
import { excerptOf, type Report } from '../reading'
import { hasSecretMarker, isSecretHeading } from './secrecy'

/** Stands after a secret whose end the page does not give. */
export const OPEN_END: DocNode = { type: 'horizontalRule' }

const flattened = (nodes: DocNode[], isInSecret: boolean): DocNode[] =>
  nodes.flatMap((node) => {
    if (node === OPEN_END) return []
    if (!node.content) return node
    const isSecret = node.type === 'secret'
    const content = flattened(node.content, isInSecret || isSecret)
    return isSecret && isInSecret ? content : { ...node, content }
  })

const openTextOf = ({ type, text = '', content = [] }: DocNode): string =>
  type === 'secret' ? '' : text + content.map(openTextOf).join('')

/** Within a quote, even a secret may have run on over the marker of the next one. */
const isDoubtful = (node: DocNode) =>
  hasSecretMarker(openTextOf(node)) ||
  nodesIn(node).some(
    (each) => each === OPEN_END || (each.type === 'blockquote' && hasSecretMarker(makeText(each))),
  )

/** Where the secret that begins with a block ends; `undefined` if none begins there. */
function endOfSecret(blocks: DocNode[], first: DocNode, start: number): number | undefined {
  if (isDoubtful(first)) return blocks.length
  if (first.type !== 'heading' || !isSecretHeading(openTextOf(first))) return undefined
  const next = blocks.findIndex(
    ({ type, attrs }, index) =>
      index > start && type === 'heading' && (attrs?.level ?? 1) <= (first.attrs?.level ?? 1),
  )
  return next < 0 || blocks.slice(start, next).some(isDoubtful) ? blocks.length : next
}

/** Makes secret, with a warning, whatever in a page may have been meant so. */
export function sealed(blocks: DocNode[], report: Report): DocNode[] {
  const result: DocNode[] = []
  let done = 0
  for (const [index, each] of blocks.entries()) {
    if (index < done) continue
    const end = endOfSecret(blocks, each, index)
    const taken = blocks.slice(index, end ?? index + 1).filter((node) => node !== OPEN_END)
    done = end ?? index + 1
    if (end === undefined) result.push(each)
    else if (taken[0]) {
      report.warn('maybeSecret', { text: excerptOf([makeText(taken[0])]).slice(0, 60) })
      result.push(block('secret', taken))
    }
  }
  return flattened(result, false)
}
