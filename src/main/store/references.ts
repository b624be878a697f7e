import { transformed } from '@formats/document/tree'
import type { Writer } from './rows'
import { noteBodies, notes } from './schema'

/** Writes these names, by id, into the references to them. Returns the ids of the notes. */
export function renameReferences(rows: Writer, names: Map<string, string>): Set<string> {
  const linking = rows.list(notes).filter(({ links }) => links.some((id) => names.has(id)))
  for (const { id } of linking) {
    const body = transformed(rows.get(noteBodies, id).body, (node) => {
      const label = node.type === 'reference' && names.get(node.attrs?.id ?? '')
      return label ? { ...node, attrs: { ...node.attrs, label } } : node
    })
    rows.update(noteBodies, id, { body })
  }
  return new Set(linking.map(({ id }) => id))
}
