import type { Editor } from '@tiptap/core'
import { TextSelection, type EditorState } from '@tiptap/pm/state'
import type { DocNode } from '@api/base/document'
import { MAY_OPEN } from './secret'
import { secretAround } from './secret-blocks'

const isInSecret = ({ selection }: EditorState) => secretAround(selection.$head) !== undefined

/**
 * Puts another text in the editor, with the cursor at its old words. False if the GM is typing
 * and those words are gone or no longer as secret, so that the next key could land anywhere.
 */
export function replaceText({ state, view }: Editor, body: DocNode): boolean {
  const [old, { content }] = [state.doc.content, state.schema.nodeFromJSON(body)]
  const { head } = state.selection
  const isBefore = head <= (old.findDiffStart(content) ?? Infinity)
  const isAfter = head >= (old.findDiffEnd(content)?.a ?? 0)
  const at = isBefore ? head : Math.max(0, head + content.size - old.size)

  const tr = state.tr.replaceWith(0, old.size, content)
  tr.setSelection(TextSelection.near(tr.doc.resolve(Math.min(at, content.size))))
  view.dispatch(tr.setMeta(MAY_OPEN, true).setMeta('preventUpdate', true))
  return !view.hasFocus() || ((isBefore || isAfter) && isInSecret(view.state) === isInSecret(state))
}
