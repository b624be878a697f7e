import type { Created } from '@api/base/fields'
import { MAIN_DRAFT } from '@api/story/desk'
import { keepVersion } from '@main/base/version/keeping'
import type { SaveContext } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { removeWhere, type Row } from '@main/store/rows'
import { chronicle, copies, drafts, postPages, posts, published } from '@main/store/schema'
import type { CopiedDraft } from '@main/store/schema/posts'
import { answerPosts, answerableIds, unanswerPosts } from '../inbox/answering'
import { draftOf, findDraft, isEmptyLine, pageOf, saveDraft } from './desk/drafts'
import { leftAfter, withoutSecrets } from './desk/leftovers'
import { isToldAlready, mark, markUntold, tellingOf } from './ledger'
import { clearWords, postedWords, restoreWords, typedWords, type OwnWords } from './own-words'

export type Copy = Omit<Row<typeof copies>, 'id'>

export const copyIdOf = (draftId: string): string => `draft/${draftId}`

export const copyOf = (context: SaveContext, text: string, entryIds: string[]): Copy => ({
  text,
  at: nowOf(context),
  ownWords: postedWords(context),
  told: entryIds.map((id) => tellingOf(context.rows.get(chronicle, id))),
  mistakes: [],
  document: null,
  draft: null,
  answers: answerableIds(context),
})

export function forget({ rows }: SaveContext, id: string): void {
  if (rows.find(copies, id)) rows.remove(copies, id)
}

export function remember(context: SaveContext, id: string, copy: Copy): void {
  forget(context, id)
  context.rows.insert(copies, { ...copy, id })
}

/** Takes what was posted off a draft's page, and out of the words that it carried over. */
function clearDraft(context: SaveContext, { id, body: copied }: CopiedDraft, carried: OwnWords) {
  const { body } = draftOf(context, id)
  keepVersion(context, { ownerId: id, part: 'draft' }, body)
  saveDraft(context, id, { body: pageOf(leftAfter(copied, body)) })
  if (id !== MAIN_DRAFT) return
  clearWords(context, carried)
  context.rows.update(drafts, id, { carried: typedWords(context) })
}

/** Closes what a copy told, as it read then. */
export function publish(context: SaveContext, copy: Copy, link: string): Created {
  const { rows, realTime } = context
  const { text, at, ownWords, told, document, draft } = copy
  const id = `post-${context.origin}`
  rows.insert(posts, { id, text, link, ownWords: draft ? {} : ownWords, realTime, at })
  if (document) {
    const source = draft && { id: draft.id, name: draft.name, body: withoutSecrets(draft.body) }
    rows.insert(postPages, { id, document, source })
  }
  // Another draft with the same block may have been marked since this one was copied.
  for (const telling of told) if (!isToldAlready(context, telling)) mark(context, id, telling)
  markUntold(context, id, draft?.passedIds ?? [])
  answerPosts(context, copy.answers ?? [], id)

  if (draft) clearDraft(context, draft, ownWords)
  else clearWords(context, ownWords)
  forget(context, draft ? copyIdOf(draft.id) : 'post')
  return { id }
}

/** Its facts are news again, and its words go back to the head of their draft. */
export function retract(context: SaveContext, id: string): void {
  const { rows } = context
  restoreWords(context, rows.get(posts, id).ownWords)
  const page = rows.find(postPages, id)
  if (page?.source) {
    const draft = findDraft(context, page.source.id)
    const since = (draft?.body.content ?? []).filter((node) => !isEmptyLine(node))
    const body = pageOf([...(page.source.body.content ?? []), ...since])
    saveDraft(context, page.source.id, { name: draft?.name ?? page.source.name, body })
  }
  if (page) rows.remove(postPages, id)
  removeWhere(rows, published, { postId: id })
  unanswerPosts(context, id)
  rows.remove(posts, id)
}
