import type { DocNode } from '@api/document'
import type { ParsedInput } from '@api/index'
import type { Note, noteApi } from '@api/note'
import { block, nodesIn, paragraph, transformed } from '@formats/document/tree'
import type { Handlers, View } from '../../campaign/context'
import type { Row, Writer } from '../../store/rows'
import { noteBodies, notes } from '../../store/schema'
import { thingOf } from '../search/things'
import { isTrashed, liveNotes } from './shelf'

const BLANK = {
  title: '…',
  kind: 'note',
  questState: 'open',
  folder: '',
  shared: false,
  trashed: false,
} as const

function viewNote(view: View, row: Row<typeof notes>): Note {
  const { links, importId, ...note } = row
  return { ...note, trashed: isTrashed(view, row) }
}

/** A reference to something that is gone keeps the name that it last had. */
export const bodyOf = (view: View, id: string): DocNode =>
  transformed(view.rows.get(noteBodies, id).body, (node) => {
    const label = node.type === 'reference' && thingOf(view, node.attrs?.id ?? '')?.title
    return label ? { ...node, attrs: { ...node.attrs, label } } : node
  })

export function saveNote(
  rows: Writer,
  { id, changes: { body, ...changes } }: ParsedInput<'note.save'>,
): void {
  if (!rows.find(notes, id)) {
    rows.insert(notes, { id, ...BLANK, tags: [], links: [], importId: null })
    rows.insert(noteBodies, { id, body: block('doc', [paragraph()]) })
  }
  rows.update(notes, id, { ...changes, ...(changes.trashed === false && { importId: null }) })
  if (!body) return
  const links = [...nodesIn(body)].flatMap(({ type, attrs }) =>
    type === 'reference' && attrs?.id ? attrs.id : [],
  )
  rows.update(noteBodies, id, { body })
  if (links.join() !== rows.get(notes, id).links.join()) rows.update(notes, id, { links })
}

export const noteHandlers: Handlers<typeof noteApi> = {
  'note.list': (view) => view.rows.list(notes).map((note) => viewNote(view, note)),
  'note.body': (view, { id }) => bodyOf(view, id),
  'note.backlinks': (view, { id }) =>
    liveNotes(view)
      .filter(({ links }) => links.includes(id))
      .map((note) => viewNote(view, note)),
  'note.save': ({ rows }, input) => saveNote(rows, input),
  'note.emptyTrash'({ rows }) {
    for (const { id } of rows.list(notes).filter((note) => isTrashed({ rows }, note)))
      for (const table of [notes, noteBodies]) rows.remove(table, id)
  },
}
