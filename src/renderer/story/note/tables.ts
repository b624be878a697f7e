import { Extension, Node, type Command } from '@tiptap/core'
import { Selection } from '@tiptap/pm/state'
import { addRowAfter, CellSelection, goToNextCell, tableEditing } from '@tiptap/pm/tables'
import { MAX_SPAN } from '@api/base/document'
import { clamp } from '@rules/arithmetic'
import type { Span } from './secret-blocks'

const ROLES: Partial<Record<string, string>> = {
  table: 'table',
  tableRow: 'row',
  tableHeader: 'header_cell',
  tableCell: 'cell',
}

const span = (name: string) => ({
  default: 1,
  parseHTML: (element: HTMLElement) =>
    clamp(Math.trunc(Number(element.getAttribute(name))) || 1, 1, MAX_SPAN),
})

const cell = (name: string, tag: 'td' | 'th') =>
  Node.create({
    name,
    content: 'block+',
    isolating: true,
    addAttributes: () => ({ colspan: span('colspan'), rowspan: span('rowspan') }),
    parseHTML: () => [{ tag }],
    renderHTML: ({ HTMLAttributes }) => [tag, HTMLAttributes, 0],
  })

const Editing = Extension.create({
  name: 'tableEditing',
  extendNodeSchema: ({ name }) => (ROLES[name] ? { tableRole: ROLES[name] } : {}),
  addProseMirrorPlugins: () => [tableEditing()],
  addKeyboardShortcuts: () => ({
    Tab({ editor: { view } }) {
      const next = () => goToNextCell(1)(view.state, view.dispatch)
      return next() || (addRowAfter(view.state, view.dispatch) && next())
    },
    'Shift-Tab': ({ editor: { view } }) => goToNextCell(-1)(view.state, view.dispatch),
  }),
})

export const TABLE_EXTENSIONS = [
  Node.create({
    name: 'table',
    group: 'block',
    content: 'tableRow+',
    isolating: true,
    parseHTML: () => [{ tag: 'table' }],
    renderHTML: () => ['div', { class: 'table' }, ['table', ['tbody', 0]]],
  }),
  Node.create({
    name: 'tableRow',
    content: '(tableCell | tableHeader)*',
    parseHTML: () => [{ tag: 'tr' }],
    renderHTML: () => ['tr', 0],
  }),
  cell('tableCell', 'td'),
  cell('tableHeader', 'th'),
  Editing,
]

const NEW_SIDE = 3

/** An empty table with a header, under the line that the cursor is in. */
export const insertTable: Command = ({ tr, state: { schema } }) => {
  const rowOf = (type: string) => ({
    type: 'tableRow',
    content: Array.from({ length: NEW_SIDE }, () => ({ type, content: [{ type: 'paragraph' }] })),
  })
  const content = ['tableHeader', 'tableCell', 'tableCell'].map(rowOf)
  const { $to } = tr.selection
  const at = $to.parent.isTextblock ? $to.after() : $to.pos
  tr.insert(at, schema.nodeFromJSON({ type: 'table', content }))
  tr.setSelection(Selection.near(tr.doc.resolve(at + 1))).scrollIntoView()
  return true
}

/** What a selection covers: each of its cells or, if it has them all, their table. */
export function selectedSpans(selection: Selection): Span[] {
  const spans = selection.ranges.map(({ $from, $to }): Span => [$from.pos, $to.pos])
  const isWhole =
    selection instanceof CellSelection && selection.isRowSelection() && selection.isColSelection()
  return isWhole ? [[selection.$anchorCell.before(-1), selection.$anchorCell.after(-1)]] : spans
}
