import type { DocNode, Reader } from '@api/base/document'
import { MAIN_DRAFT } from '@api/story/desk'
import { block, nodesIn, paragraph } from '@formats/document/tree'
import { parseBbcode } from '@formats/forum/bbcode'
import type { SaveContext, View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { drafts, heroes } from '@main/store/schema'
import { typedWords, wordsSince } from '../own-words'

export const possibleReaders = ({ rows }: View): Reader[] =>
  rows.list(heroes).flatMap(({ id, name, status }) => (status === 'foe' ? [] : { id, name }))

export const isEmptyLine = ({ type, content = [] }: DocNode): boolean =>
  type === 'paragraph' && content.length === 0

/** A page of these blocks, which always has a line to type in. */
export const pageOf = (blocks: DocNode[]): DocNode =>
  block('doc', blocks.every(isEmptyLine) ? [paragraph()] : blocks)

/**
 * The words of release 1, and of its scripts, stay where `post.draft` reads them. The main draft
 * shows at its end those that it has not taken in yet.
 */
export function draftOf(view: View, id: string): Row<typeof drafts> {
  if (id !== MAIN_DRAFT) return view.rows.get(drafts, id)
  const stored = view.rows.find(drafts, id) ?? { id, name: '', body: pageOf([]), carried: {} }
  const carried = typedWords(view)
  const added = wordsSince(stored.carried, carried).flatMap(
    (text) => parseBbcode(text, possibleReaders(view)).content ?? [],
  )
  const own = stored.body.content ?? []
  const body =
    added.length > 0 ? pageOf([...(own.every(isEmptyLine) ? [] : own), ...added]) : stored.body
  return { ...stored, body, carried }
}

export const findDraft = (view: View, id: string) =>
  id === MAIN_DRAFT || view.rows.find(drafts, id) ? draftOf(view, id) : undefined

export function saveDraft(
  context: SaveContext,
  id: string,
  changes: { name?: string | undefined; body?: DocNode | undefined },
): void {
  const old = findDraft(context, id) ?? { name: '', body: pageOf([]), carried: {} }
  const { name = old.name, body = old.body } = changes
  const row = { name, body: body.type === 'doc' ? body : pageOf([body]), carried: old.carried }
  if (context.rows.find(drafts, id)) context.rows.update(drafts, id, row)
  else context.rows.insert(drafts, { id, ...row })
}

export const factIdsIn = (body: DocNode): string[] =>
  [...nodesIn(body)].flatMap(({ type, attrs }) =>
    (type === 'fact' || type === 'retold') && attrs?.id ? attrs.id : [],
  )
