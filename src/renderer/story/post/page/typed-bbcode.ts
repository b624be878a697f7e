import { Extension } from '@tiptap/core'
import { closeHistory } from '@tiptap/pm/history'
import { Slice, type Node, type ResolvedPos, type Schema } from '@tiptap/pm/model'
import { Plugin, TextSelection, type EditorState, type Transaction } from '@tiptap/pm/state'
import type { DocNode, Reader } from '@api/base/document'
import { parseBbcode, withBbcode } from '@formats/forum/bbcode'
import { tagsIn, tokensOf, type Tag } from '@formats/forum/bbcode-tags'
import { block } from '@formats/document/tree'
import { fittedToEditor } from '../../note/fitting'

/** Stands where the cursor is while the text around it is converted. It is no letter of any script. */
const CURSOR = '\uFDD0'

const fragmentOf = (schema: Schema, blocks: DocNode[]) =>
  schema.nodeFromJSON(fittedToEditor(block('doc', blocks))).content

const textBefore = ({ parent, parentOffset }: ResolvedPos) =>
  parent.textBetween(0, parentOffset, '\n', '\n')

/** The first and the last of the neighbouring blocks that hold a tag just typed and its partner. */
function reachOf($at: ResolvedPos, { name, closes }: Tag): [number, number] | undefined {
  const [{ children }, here] = [$at.node(-1), $at.index(-1)]
  if (name === 'tab') return [here, here]
  for (let index = here; index >= 0 && index < children.length; index += closes ? -1 : 1) {
    const { type, textContent } = children[index] as Node
    const before = textBefore($at)
    const text = index !== here ? textContent : closes ? before : textContent.slice(before.length)
    const isPartner = (tag: Tag) => tag.name === name && tag.closes !== closes
    if (type.name === 'paragraph' && tagsIn(text).some(isPartner))
      return closes ? [index, here] : [here, index]
  }
  return undefined
}

/** Whether the GM is still typing inside a tag that takes its words as they are. */
function isVerbatim($at: ResolvedPos): boolean {
  const earlier = $at.node(-1).children.slice(0, $at.index(-1))
  const lines = [...earlier.map(({ textContent }) => textContent), textBefore($at)]
  const last = [...tagsIn(lines.join('\n'))].findLast(({ name }) => /^(code|noparse)$/.test(name))
  return last?.closes === false
}

/** Converts the pair of tags that the bracket before the cursor has completed. */
function converting(state: EditorState, heroes: Reader[]): Transaction | undefined {
  const { $head } = state.selection
  const tag = [...tagsIn(textBefore($head))].at(-1)
  if ($head.parent.type.name !== 'paragraph' || tag?.to !== $head.parentOffset) return
  const reach = reachOf($head, tag)
  if (!reach || isVerbatim($head)) return

  const tr = state.tr.insertText(CURSOR)
  const $at = tr.doc.resolve($head.pos)
  const [from, to] = [$at.posAtIndex(reach[0], -1), $at.posAtIndex(reach[1] + 1, -1)]
  const source = tr.doc.slice(from, to).content.toJSON() as DocNode[]
  if (tag.name !== 'tab' && tokensOf(source).every(({ partner }) => partner === undefined)) return
  const converted = fragmentOf(state.schema, withBbcode(source, heroes))
  tr.replaceWith(from, to, converted)

  let cursor: number | undefined
  tr.doc.nodesBetween(from, tr.mapping.slice(1).map(to), ({ text }, at) => {
    if (text?.includes(CURSOR)) cursor = at + text.indexOf(CURSOR)
  })
  if (cursor === undefined) return
  const marks = tr.doc.nodeAt(cursor)?.marks ?? []
  tr.delete(cursor, cursor + 1).setSelection(TextSelection.create(tr.doc, cursor))
  return closeHistory(tr.setStoredMarks(marks))
}

/** BBCode that is typed or pasted becomes formatting. Undo gives the typed tags back. */
export const typedBbcode = (heroes: () => Reader[]) =>
  Extension.create({
    name: 'typedBbcode',
    addProseMirrorPlugins: () => [
      new Plugin({
        props: {
          handleTextInput(view, from, to, text) {
            if (!text.endsWith(']')) return false
            view.dispatch(view.state.tr.insertText(text, from, to))
            const tr = converting(view.state, heroes())
            if (tr) view.dispatch(tr.scrollIntoView())
            return true
          },

          handlePaste({ state, dispatch }, { clipboardData }) {
            const [text = '', html] = ['plain', 'html'].map((type) =>
              clipboardData?.getData(`text/${type}`),
            )
            const isOurs = html?.includes('data-pm-slice')
            const hasTags = tagsIn(text).some(({ closes }) => closes)
            if (
              !text.trim() ||
              isOurs ||
              (html && !hasTags) ||
              state.selection.$from.parent.type.spec.code
            )
              return false
            if (!hasTags && !text.includes('\n')) return false
            const blocks = fragmentOf(state.schema, parseBbcode(text, heroes()).content ?? [])
            // Only a plain line may melt into the one that it lands in.
            const [start = 0, end = 0] = [blocks.firstChild, blocks.lastChild].map((edge) =>
              Number(edge?.type.name === 'paragraph'),
            )
            dispatch(state.tr.replaceSelection(new Slice(blocks, start, end)).scrollIntoView())
            return true
          },
        },
      }),
    ],
  })
