import type { DocNode } from '@api/base/document'
import type { ParsedInput } from '@api/base/endpoints'
import type { TextAddress, versionApi } from '@api/base/version'
import { block, nodesIn, transformed } from '@formats/document/tree'
import { documentOf, saveProse } from '@main/base/prose/handlers'
import { keepVersion } from '@main/base/version/keeping'
import { withholding, wordsOf } from '@main/base/version/passages'
import type { SaveContext, Handlers, View } from '@main/engine/context'
import { noteBodies, notes, textVersions } from '@main/store/schema'
import { saveNote, underPresentNames } from '../note/handlers'
import { draftOf, saveDraft } from '../post/desk/drafts'

function textAt(view: View, { ownerId, part }: TextAddress): DocNode {
  if (part === 'draft') return draftOf(view, ownerId).body
  if (part === 'body') return view.rows.get(noteBodies, ownerId).body
  return documentOf(view, ownerId, part)
}

/** Whether the GM may have taken something in this text away from the players. */
function mayHideSomething(view: View, { ownerId, part }: TextAddress): boolean {
  // The players see nothing of a draft until the GM has read it and copied it.
  if (part === 'secret' || part === 'draft') return false
  const address = { ownerId, part: part === 'body' ? part : ('secret' as const) }
  const texts = [
    textAt(view, address),
    ...view.rows.list(textVersions, address).map(({ body }) => body),
  ]
  if (part === 'public') return texts.some(wordsOf)
  const hasSecret = (body: DocNode) => nodesIn(body).some(({ type }) => type === 'secret')
  return view.rows.get(notes, ownerId).shared || texts.some(hasSecret)
}

function comingBack(view: View, { id, reveal }: ParsedInput<'version.get'>) {
  const { body, ownerId, part } = view.rows.get(textVersions, id)
  const address = { ownerId, part }
  const { document, withheld } = mayHideSomething(view, address)
    ? withholding(body, textAt(view, address))
    : { document: body, withheld: 0 }
  return { address, withheld, document: underPresentNames(view, reveal ? body : document) }
}

function restoreProse(context: SaveContext, { ownerId, part }: TextAddress, body: DocNode): void {
  if (part !== 'public') return saveProse(context.rows, { ownerId, audience: 'secret', text: body })
  const isSecret = ({ type }: DocNode) => type === 'secret'
  const open = transformed(body, (node) => (isSecret(node) ? null : node))
  saveProse(context.rows, { ownerId, audience: part, text: open })

  const secret = documentOf(context, ownerId, 'secret')
  const words = wordsOf(secret)
  const added = [...nodesIn(body)]
    .filter(isSecret)
    .flatMap(({ content = [] }) => content)
    .filter((passage) => passage.type === 'picture' || !words.includes(wordsOf(passage)))
  const text = block('doc', [...((words && secret.content) || []), ...added])
  if (added.length > 0) saveProse(context.rows, { ownerId, audience: 'secret', text })
}

export const versionHandlers: Handlers<typeof versionApi> = {
  'version.list': ({ rows }, address) =>
    rows
      .list(textVersions, address, { newestFirst: true })
      .map(({ id, realTime, clashed, body }) => ({
        id,
        realTime,
        clashed,
        characters: wordsOf(body).length,
      })),

  'version.get'(view, input) {
    const { document, withheld } = comingBack(view, input)
    return { document, withheld }
  },

  'version.restore'(context, input) {
    const { address, document: body } = comingBack(context, input)
    keepVersion(context, address, textAt(context, address))
    if (address.part === 'body') saveNote(context.rows, { id: address.ownerId, changes: { body } })
    else if (address.part === 'draft') saveDraft(context, address.ownerId, { body })
    else restoreProse(context, address, body)
  },
}
