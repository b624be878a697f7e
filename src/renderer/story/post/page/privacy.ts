import { Extension, type Command } from '@tiptap/core'
import { isHistoryTransaction } from '@tiptap/pm/history'
import type { ResolvedPos, Slice } from '@tiptap/pm/model'
import { Plugin, type Transaction } from '@tiptap/pm/state'
import { findWrapping } from '@tiptap/pm/transform'
import type { EditorView } from '@tiptap/pm/view'
import type { DocNode } from '@api/base/document'
import { block, transformed } from '@formats/document/tree'
import { makeBbcode, makeText } from '@formats/document/writers'
import { useNotices } from '@renderer/calls/notices'
import { MAY_OPEN } from '../../note/secret'
import { t } from '../texts'

/** The depth of the innermost private block around a position; 0 if there is none. */
function privateDepth($at: ResolvedPos): number {
  let { depth } = $at
  while (depth > 0 && $at.node(depth).type.name !== 'private') depth--
  return depth
}

const readersAt = ($at: ResolvedPos) => JSON.stringify($at.node(privateDepth($at)).attrs)

/** A deletion that ends inside a private line joins the rest of it to where the deletion began. */
const movesPrivateWords = ({ mapping, docs, doc }: Transaction): boolean =>
  mapping.maps.some((map, index) => {
    let moves = false
    map.forEach((_, oldEnd, __, newEnd) => {
      const $old = docs[index]?.resolve(oldEnd)
      if (!$old?.nodeAfter || privateDepth($old) === 0) return
      moves ||= readersAt($old) !== readersAt((docs[index + 1] ?? doc).resolve(newEnd))
    })
    return moves
  })

/** The Private button: it makes the selected lines private, or opens the block that it is in. */
export const togglingPrivate: Command = ({ tr, state: { schema } }) => {
  const [{ $from, $to }, type] = [tr.selection, schema.nodes.private]
  const depth = privateDepth($from)
  if (depth > 0 && $from.sharedDepth($to.pos) >= depth) {
    const range = tr.doc.resolve($from.start(depth)).blockRange(tr.doc.resolve($from.end(depth)))
    if (range) tr.lift(range, depth - 1).setMeta(MAY_OPEN, true)
    return true
  }
  // A list is taken whole, since its items cannot stand in a block by themselves.
  const range = $from.blockRange($to, (parent) => !/list/i.test(parent.type.name))
  const wrapping = range && type && findWrapping(range, type, { readers: [] })
  if (wrapping) tr.wrap(range, wrapping)
  return true
}

/** Ctrl+C over several blocks may be pasted on the forum: no secret, and private words in their tags. */
function asPlainText({ content }: Slice, { state: { selection } }: EditorView): string {
  const { $from, to } = selection
  const isWithinOne = $from.sharedDepth(to) > 0
  const copied = block('doc', (content.toJSON() ?? []) as DocNode[])
  if (isWithinOne && $from.node(1).type.name === 'secret') return makeText(copied)
  const open = transformed(copied, (node) => (node.type === 'secret' ? null : node))
  if (isWithinOne && privateDepth($from) > 0) return makeText(open)
  return makeText(
    transformed(open, (node) =>
      node.type === 'private' ? { type: 'text', text: makeBbcode(node) } : node,
    ),
  )
}

export const Privacy = Extension.create({
  name: 'privacy',
  priority: 1500,
  addProseMirrorPlugins: () => [
    new Plugin({
      props: { clipboardTextSerializer: asPlainText },
      filterTransaction(tr) {
        const isRefused =
          !tr.getMeta(MAY_OPEN) && !isHistoryTransaction(tr) && movesPrivateWords(tr)
        if (isRefused) useNotices().tell(t('crossesPrivate'))
        return !isRefused
      },
    }),
  ],
})
