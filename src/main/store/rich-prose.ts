import type { DocNode } from '@api/base/document'
import type { Audience } from '@api/base/prose'
import { readBy } from '@formats/document/audience'
import { block, referredIn } from '@formats/document/tree'
import { makeText } from '@formats/document/writers'

const isPlainLine = ({ type, content = [] }: DocNode): boolean =>
  type === 'paragraph' && content.every((part) => part.type === 'text' && !part.marks?.length)

export const isPlain = ({ content = [] }: DocNode): boolean => content.every(isPlainLine)

/** Notes always have their plain reading, and a document only where that says more. */
export function columnsOfProse(audience: Audience, given: string | DocNode) {
  if (typeof given === 'string') return { text: given, document: null, links: null }
  const document = given.type === 'doc' ? given : block('doc', [given])
  const { content = [] } = audience === 'public' ? readBy(document, null) : document
  const text = content.map(makeText).join('\n')
  return isPlain(document)
    ? { text, document: null, links: null }
    : { text, document, links: referredIn(document) }
}
