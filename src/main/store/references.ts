import type { DocNode } from '@api/base/document'
import { transformed } from '@formats/document/tree'
import { columnsOfProse } from './rich-prose'
import type { Writer } from './rows'
import { noteBodies, notes, prose } from './schema'

/** Writes these names, by id, into the references to them. Returns the rows' ids, by table. */
export function renameReferences(
  rows: Writer,
  names: Map<string, string>,
): Map<string, Set<string>> {
  const isLinking = ({ links }: { links: string[] | null }) => links?.some((id) => names.has(id))
  const renamed = (body: DocNode) =>
    transformed(body, (node) => {
      const label = node.type === 'reference' && names.get(node.attrs?.id ?? '')
      return label ? { ...node, attrs: { ...node.attrs, label } } : node
    })

  const [inNotes, inProse] = [
    rows.list(notes).filter(isLinking),
    rows.list(prose).filter(isLinking),
  ]
  for (const { id } of inNotes)
    rows.update(noteBodies, id, { body: renamed(rows.get(noteBodies, id).body) })
  for (const { id, audience, document } of inProse)
    if (document) rows.update(prose, id, columnsOfProse(audience, renamed(document)))
  return new Map([
    ['note_bodies', new Set(inNotes.map(({ id }) => id))],
    ['prose', new Set(inProse.map(({ id }) => id))],
  ])
}
