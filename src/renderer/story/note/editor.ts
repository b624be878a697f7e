import type { EditorOptions } from '@tiptap/core'
import { history } from '@tiptap/pm/history'
import { useEditor } from '@tiptap/vue-3'
import { watch } from 'vue'
import { postDocument, type DocNode } from '@api/base/document'
import { withTablesAsLines } from '@formats/document/tables'
import { useNotices } from '@renderer/calls/notices'
import { fittedToEditor } from './fitting'
import { replaceText } from './replacing'
import { t } from './texts'

interface Editing {
  body: () => DocNode
  label: string
  options: Partial<Omit<EditorOptions, 'editorProps'>>
  /** Reading the text walks all of it, so that is left to the owner. */
  onEdit: (read: () => DocNode) => void
  onBlur: () => void
}

const ROOM_AROUND_CURSOR = { top: 40, bottom: 90, left: 0, right: 0 }

const asStored = (node: DocNode) => JSON.stringify(postDocument.safeParse(node).data ?? node)

/** The editor of a note or a post. It follows a text that is changed elsewhere. */
export function useDocumentEditor({ body, label, options, onEdit, onBlur }: Editing) {
  let shown = body()
  const hasTables = options.extensions?.some(({ name }) => name === 'table')
  const fitted = (node: DocNode) => fittedToEditor(hasTables ? node : withTablesAsLines(node))
  const editor = useEditor({
    ...options,
    content: fitted(shown),
    injectCSS: false,
    editorProps: {
      scrollThreshold: ROOM_AROUND_CURSOR,
      scrollMargin: ROOM_AROUND_CURSOR,
      attributes: {
        class: 'document',
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': label,
      },
    },
    onUpdate({ editor: changed, transaction }) {
      const { doc } = changed.state
      // A click is enough for the editor to add an empty last line, which is no edit of the GM's.
      if (transaction.docChanged) onEdit(() => (shown = doc.toJSON() as DocNode))
    },
    onBlur,
  })

  watch(body, (next) => {
    if (!editor.value || next === shown || asStored(next) === asStored(shown)) return
    if (!replaceText(editor.value, fitted((shown = next)))) {
      editor.value.view.dom.blur()
      useNotices().tell(t('replaced'))
    }
    // Undo must not reach back to a text that has been replaced, and perhaps hidden.
    editor.value.unregisterPlugin('history')
    editor.value.registerPlugin(history())
  })
  return editor
}
