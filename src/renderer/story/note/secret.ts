import { Extension, Node, type Command, type Editor } from '@tiptap/core'
import { closeHistory, isHistoryTransaction } from '@tiptap/pm/history'
import { Fragment, Slice } from '@tiptap/pm/model'
import { Plugin, Selection, type Transaction } from '@tiptap/pm/state'
import { Mapping, ReplaceAroundStep } from '@tiptap/pm/transform'
import type { EditorView } from '@tiptap/pm/view'
import type { DocNode } from '@api/base/document'
import { useNotices } from '@renderer/calls/notices'
import { common } from '@renderer/i18n/common'
import { fittedToEditor } from './fitting'
import {
  conceal,
  concealAgain,
  flattenSecrets,
  isSecret,
  laidOpen,
  reveal,
  secretAround,
  secretHolding,
} from './secret-blocks'
import { selectedSpans } from './tables'
import { t } from './texts'

/** Marks a change that may open a secret: the GM's press of the button, or the stored text itself. */
export const MAY_OPEN = 'mayOpenSecrets'

const toggling: Command = ({ tr }) => {
  const start = secretHolding(tr.selection)
  const spans = selectedSpans(tr.selection)
  if (start !== undefined) reveal(tr, start, spans)
  else for (const span of spans.toSorted(([a], [b]) => b - a)) conceal(tr, span)
  flattenSecrets(tr)
  if (start !== undefined && secretHolding(tr.selection) !== undefined)
    useNotices().tell(t('underSecret'))
  closeHistory(tr).setMeta(MAY_OPEN, true)
  return true
}

/** The Secret button. It is a step of its own in the editor's history. */
export function toggleSecret(editor: Editor): void {
  editor.chain().focus().command(toggling).run()
  editor.view.dispatch(closeHistory(editor.state.tr))
}

const removesSecretBlock = ({ steps, docs }: Transaction): boolean =>
  steps.some(
    (step, index) => step instanceof ReplaceAroundStep && isSecret(docs[index]?.nodeAt(step.from)),
  )

/** Judges every edit by its outcome, so that no command, key or input rule needs to know of secrets. */
const keeping = () =>
  new Plugin({
    // History cannot take a repair, so an undo of the Secret button is refused whole.
    filterTransaction(tr) {
      const opens =
        isHistoryTransaction(tr) &&
        removesSecretBlock(tr) &&
        laidOpen(tr.before, tr.mapping, tr.doc).length > 0
      if (opens) useNotices().tell(t('undoOpens'))
      return !opens
    },

    appendTransaction(edits, before, { doc, tr }) {
      const isExempt = (edit: Transaction) =>
        edit.getMeta(MAY_OPEN) === true || isHistoryTransaction(edit)
      if (before.doc === doc || edits.some(isExempt)) return null
      const mapping = new Mapping(edits.flatMap((edit) => edit.mapping.maps))
      concealAgain(tr, laidOpen(before.doc, mapping, doc))
      flattenSecrets(tr)
      // A repair that another plugin could refuse would be no guard.
      return tr.docChanged ? tr.setMeta(MAY_OPEN, true) : null
    },
  })

function holdsSecret({ content }: Slice): boolean {
  let found = false
  content.descendants((node) => !(found ||= isSecret(node)))
  return found
}

/** A picture or a block that is taken whole comes without what stood around it. */
function withItsSecrecy(slice: Slice, { state: { doc, schema, selection } }: EditorView): Slice {
  let content = slice.content
  // So do cells, which come as bare rows.
  if (content.firstChild?.type.name === 'tableRow' && secretAround(selection.$from) !== undefined)
    content = Fragment.from(schema.node('secret', null, schema.node('table', null, content)))
  doc.descendants((node, at) => {
    if (node === slice.content.firstChild && secretAround(doc.resolve(at)) !== undefined)
      content = Fragment.from(schema.nodes.secret?.create(null, slice.content))
  })
  return content === slice.content ? slice : new Slice(content, 0, 0)
}

/** An open edge would melt into the line that it lands in. */
function asWholeBlocks({ content }: Slice, { state: { schema } }: EditorView): Slice {
  const body = fittedToEditor({ type: 'doc', content: content.toJSON() as DocNode[] })
  return new Slice(schema.nodeFromJSON(body).content, 0, 0)
}

const lettersOf = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, '')

/** The last secret that was copied, for when it comes back as plain text. */
let copied: { letters: string; json: unknown } | undefined

/** What is copied or dragged out of a secret block lands as a secret block. */
const carrying = () =>
  new Plugin({
    props: {
      transformCopied(taken, view) {
        const slice = withItsSecrecy(taken, view)
        const text = view.someProp('clipboardTextSerializer', (write) => write(slice, view)) ?? ''
        const letters = lettersOf(text)
        copied = letters && holdsSecret(slice) ? { letters, json: slice.toJSON() } : undefined
        return slice
      },

      transformPasted(pasted, view) {
        if (!view.dragging && secretHolding(view.state.selection) !== undefined) return pasted
        if (holdsSecret(pasted)) return asWholeBlocks(pasted, view)
        const letters = lettersOf(pasted.content.textBetween(0, pasted.content.size))
        return letters === copied?.letters
          ? asWholeBlocks(Slice.fromJSON(view.state.schema, copied.json), view)
          : pasted
      },

      // Ahead of the link's handler, which would make a secret address the link of open words.
      handlePaste(view, _, slice) {
        if (holdsSecret(slice))
          view.dispatch(view.state.tr.replaceSelection(slice).scrollIntoView())
        return holdsSecret(slice)
      },
    },
  })

const removingEmpty: Command = ({ tr }) => {
  const start = secretHolding(tr.selection)
  const { parent } = tr.selection.$from
  if (start === undefined || parent.content.size > 0) return false
  if (tr.doc.nodeAt(start)?.content.size !== parent.nodeSize) return false
  tr.deleteRange(start, start + parent.nodeSize + 2)
  tr.setSelection(Selection.near(tr.doc.resolve(Math.min(start, tr.doc.content.size)), -1))
  return true
}

export const Secret = Node.create({
  name: 'secret',
  group: 'block',
  content: 'block+',
  defining: true,
  isolating: true,
  parseHTML: () => [{ tag: 'div[data-block=secret]' }],
  renderHTML: () => ['div', { 'data-block': 'secret', 'data-label': common('gmOnly') }, 0],
})

/** Apart from the node, since a node of this priority would be the editor's default block. */
export const Secrecy = Extension.create({
  name: 'secrecy',
  priority: 2000,
  addProseMirrorPlugins: () => [keeping(), carrying()],
  addKeyboardShortcuts: () => ({
    Backspace: ({ editor }) => editor.commands.command(removingEmpty),
    // The library splits at positions from before the deletion, which are wrong across a border.
    Enter({ editor }) {
      const { $from, $to } = editor.state.selection
      if (!$from.sameParent($to)) editor.commands.deleteSelection()
      return false
    },
  }),
})
