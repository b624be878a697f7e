import type { DocNode } from '@api/base/document'
import type { ParsedInput } from '@api/base/endpoints'
import type { Note, noteApi } from '@api/story/note'
import { block, paragraph, referredIn, transformed } from '@formats/document/tree'
import { beforeOverwriting } from '@main/base/version/keeping'
import type { Handlers, View } from '@main/engine/context'
import { removeWhere, type Row, type Writer } from '@main/store/rows'
import { noteBodies, notes, quests, textVersions } from '@main/store/schema'
import { thingOf } from '../search/things'
import { isTrashed, liveNotes } from '@main/base/note/trash'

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
  const trashed = isTrashed(view, row)
  // A reward is paid by a command, which can write nothing in a note.
  const isPaid = note.kind === 'quest' && view.rows.find(quests, note.id)?.paid
  return {
    ...note,
    ...(isPaid && { questState: 'done' }),
    trashed,
    undone: trashed && !row.trashed,
  }
}

/** A reference to something that is gone keeps the name that it last had. */
export const underPresentNames = (view: View, body: DocNode): DocNode =>
  transformed(body, (node) => {
    const label = node.type === 'reference' && thingOf(view, node.attrs?.id ?? '')?.title
    return label ? { ...node, attrs: { ...node.attrs, label } } : node
  })

export const bodyOf = (view: View, id: string): DocNode =>
  underPresentNames(view, view.rows.get(noteBodies, id).body)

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
  const links = referredIn(body)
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

  'note.save'(context, { id, changes: { body, ...fields }, base }) {
    const stored = context.rows.find(noteBodies, id)?.body
    const address = { ownerId: id, part: 'body' } as const
    const saved =
      stored && body && beforeOverwriting(context, address, { stored, next: body, base })
    // An editor's copy may name a thing as it was called when the note was opened.
    const text = body && !saved?.clashed && { body: base ? underPresentNames(context, body) : body }
    saveNote(context.rows, { id, changes: { ...fields, ...text } })
    return saved ?? (base ? { clashed: false } : null)
  },

  'note.emptyTrash'(context, { only }) {
    const { rows } = context
    for (const { id, trashed, undone } of rows.list(notes).map((row) => viewNote(context, row))) {
      if (!trashed || (only && undone !== (only === 'undone'))) continue
      for (const table of [notes, noteBodies]) rows.remove(table, id)
      removeWhere(rows, textVersions, { ownerId: id })
    }
  },
}
