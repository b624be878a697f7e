import { Extension } from '@tiptap/core'
import type { Node } from '@tiptap/pm/model'
import { Plugin } from '@tiptap/pm/state'
import { MAX_NESTING } from '@api/base/document'
import { LIMITS } from '@api/base/fields'
import { useNotices } from '@renderer/calls/notices'
import { MAY_OPEN } from './secret'
import { t } from './texts'

/** An edit shares all the nodes that it leaves alone, so only the changed ones are measured. */
const measured = new WeakMap<Node, { length: number; depth: number }>()

function sizeOf(node: Node): { length: number; depth: number } {
  const known = measured.get(node)
  if (known) return known
  const size = { length: node.text?.length ?? 0, depth: 0 }
  for (const { length, depth } of node.children.map(sizeOf)) {
    size.length += length
    size.depth = Math.max(size.depth, depth + 1)
  }
  measured.set(node, size)
  return size
}

/** Refuses an edit that could not be stored. A text that is too long already can still be cut. */
export const Limits = Extension.create({
  name: 'limits',
  addProseMirrorPlugins: () => [
    new Plugin({
      filterTransaction(tr, { doc }) {
        if (!tr.docChanged || tr.getMeta(MAY_OPEN)) return true
        const [before, after] = [sizeOf(doc), sizeOf(tr.doc)]
        if (after.length > Math.max(LIMITS.prose, before.length))
          useNotices().fail({ code: 'tooLong', params: { limit: LIMITS.prose } })
        // Room is left for a secret block, whose making is never refused.
        else if (after.depth > Math.max(MAX_NESTING - 1, before.depth))
          useNotices().tell(t('tooDeep'))
        else return true
        return false
      },
    }),
  ],
})
