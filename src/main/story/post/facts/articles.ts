import type { DocNode } from '@api/base/document'
import { block, bold, paragraph, transformed, type Blocks } from '@formats/document/tree'
import { sentence } from '@wording/base/telling'

/** A text under its title. The forum cannot show a picture that only the campaign holds. */
export function introduced(title: string, text: DocNode[]): Blocks {
  const { content = [] } = transformed(block('doc', text), (node) =>
    node.type === 'picture' ? null : node,
  )
  const [lead, [first, ...rest]] = [bold(sentence(title)), content]
  return first?.type === 'paragraph'
    ? [paragraph(lead, ' ', ...(first.content ?? [])), ...rest]
    : [paragraph(lead), ...content]
}
