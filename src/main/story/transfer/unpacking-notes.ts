import type { DocNode } from '@api/base/document'
import type { Parcel } from '@api/story/parcel'
import { transformed } from '@formats/document/tree'
import { record } from '@main/base/chronicle/record'
import { createRow } from '@main/base/editing'
import type { Context } from '@main/engine/context'
import {
  eventTables,
  foes,
  groups,
  heroes,
  imports,
  notes,
  places,
  published,
  sessions,
} from '@main/store/schema'
import { fold } from '@wording/base/fold'
import { saveNote } from '../note/handlers'
import { liveNotes } from '@main/base/note/trash'

function idsByName(context: Context): Map<string, string> {
  const things = [
    ...[foes, eventTables, places, groups].flatMap((table) => context.rows.list(table)),
    ...context.rows.list(heroes).filter(({ status }) => status !== 'foe'),
    ...liveNotes(context).map(({ id, title }) => ({ id, name: title })),
  ]
  return new Map(things.flatMap(({ id, name }) => (name ? [[fold(name), id] as const] : [])))
}

/** Notes stand outside history, so each names its import, and lies in the trash while that is undone. */
export function unpackNotes(context: Context, packed: Parcel['notes']): string[] {
  if (packed.length === 0) return []
  const { rows } = context
  const { id: importId } = createRow(context, imports, 'import', {})
  const ids = packed.map(() => context.newId('note'))
  const [byKey, byName] = [
    new Map(packed.map(({ key }, index) => [key, ids[index]])),
    idsByName(context),
  ]

  function resolved(node: DocNode, isShared = false): DocNode | null {
    if (node.type === 'picture') return node.attrs?.hash ? node : null
    if (node.type !== 'reference') return node
    const { id: key = '', label = key } = node.attrs ?? {}
    const id = byKey.get(key) ?? byName.get(fold(key))
    // What it leads to may be a secret, and the players read no name in a reference to nothing.
    if (id ?? isShared) return { ...node, attrs: { id: id ?? 'missing', label } }
    return { type: 'text', text: `[[${label}]]` }
  }
  for (const [index, { key, body, ...fields }] of packed.entries()) {
    const id = ids[index] ?? ''
    // A replay finds the note, perhaps rewritten since.
    if (rows.find(notes, id)) continue
    saveNote(rows, {
      id,
      changes: { ...fields, body: transformed(body, (node) => resolved(node, fields.shared)) },
    })
    rows.update(notes, id, { importId })
  }
  return ids
}

/** An old log comes before all that was played here, and is no news for the next post. */
export function unpackSessions(context: Context, packed: Parcel['sessions']): void {
  const { rows } = context
  for (const { name, realTime, secret, entries, secretEntries } of packed) {
    const stamp = { realTime: realTime ?? context.realTime, at: 0 }
    const { id: sessionId } = createRow(context, sessions, 'session', {
      name,
      start: stamp,
      end: stamp,
      heroIds: [],
      checklist: [],
    })
    const kept = new Set(secretEntries)
    for (const [index, text] of entries.entries()) {
      const tags = { at: 0, secret: secret || kept.has(index), sessionId }
      const { id } = record(context, { kind: 'note', text }, tags)
      if (!rows.find(published, id))
        rows.insert(published, { id, postId: null, at: 0, entry: null })
    }
  }
}
