import type { Editor } from '@tiptap/core'
import { closeHistory } from '@tiptap/pm/history'
import { TextSelection } from '@tiptap/pm/state'
import type { DocNode } from '@api/base/document'
import type { Fact } from '@api/story/desk'
import { withTablesAsLines } from '@formats/document/tables'
import { block } from '@formats/document/tree'
import { fittedToEditor } from '../../note/fitting'

export const shownOf = (fact: Fact, brief: boolean | undefined): DocNode =>
  withTablesAsLines((brief && fact.brief) || fact.document)

export const retoldOf = (fact: Fact, brief: boolean | undefined): DocNode =>
  block('retold', fittedToEditor(shownOf(fact, brief)).content ?? [], {
    id: fact.id,
    label: fact.title,
    stamp: fact.stamp,
    brief,
  })

/** Puts blocks after the paragraph that the cursor is in, and the cursor on a new line under them. */
export function insertBlocks(editor: Editor, nodes: DocNode[]): void {
  const { tr, schema, selection } = editor.state
  const { $to } = selection
  const isOnEmptyLine = $to.depth === 1 && $to.parent.isTextblock && $to.parent.content.size === 0
  const at = isOnEmptyLine ? $to.before(1) : $to.depth > 0 ? $to.after(1) : $to.pos
  const { content } = schema.nodeFromJSON(
    block('doc', [...nodes, !isOnEmptyLine && { type: 'paragraph' }]),
  )
  tr.insert(at, content)
  tr.setSelection(TextSelection.create(tr.doc, at + content.size + (isOnEmptyLine ? 1 : -1)))
  editor.view.focus()
  editor.view.dispatch(closeHistory(tr).scrollIntoView())
  // When blocks land above a cursor that has not moved, Chromium types into the first of them.
  getSelection()?.empty()
  editor.view.focus()
}

/** Leaves out those that are on the page already. */
export function insertFacts(editor: Editor, facts: Pick<Fact, 'id' | 'title'>[]): void {
  const placed = new Set<unknown>()
  editor.state.doc.descendants(({ attrs, isTextblock }) => {
    placed.add(attrs.id)
    return !isTextblock
  })
  const nodes = facts
    .filter(({ id }) => !placed.has(id))
    .map(({ id, title }): DocNode => ({ type: 'fact', attrs: { id, label: title } }))
  if (nodes.length > 0) insertBlocks(editor, nodes)
}

/** Puts another block in place of the one at a position. */
export function replaceBlock({ state, view }: Editor, at: number, node: DocNode): void {
  const next = state.schema.nodeFromJSON(node)
  const tr = state.tr.replaceWith(at, at + (state.doc.nodeAt(at)?.nodeSize ?? 0), next)
  if (!next.isAtom) tr.setSelection(TextSelection.near(tr.doc.resolve(at + 1)))
  view.dispatch(closeHistory(tr))
  view.focus()
}

/** Has a block change places with its neighbour above (-1) or below (1). */
export function moveBlock({ state, view }: Editor, at: number, way: -1 | 1): void {
  const $at = state.doc.resolve(at)
  const [node, other] = [$at.nodeAfter, $at.parent.maybeChild($at.index() + way)]
  if (!node || !other) return
  // The neighbour is what moves, so the block keeps its buttons, and they the focus.
  const end = at + node.nodeSize
  const tr =
    way < 0
      ? state.tr.insert(end, other).delete(at - other.nodeSize, at)
      : state.tr.delete(end, end + other.nodeSize).insert(at, other)
  view.dispatch(closeHistory(tr))
}
