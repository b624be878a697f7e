import type { Created } from '@api/fields'
import type { ParsedInput } from '@api/index'
import type { postApi } from '@api/post'
import type { Archive, Desk, Handlers } from '../../campaign/context'
import { removeWhere, type Row } from '../../store/rows'
import { chronicle, copies, posts, published } from '../../store/schema'
import { nowOf, tellerOf } from '../campaign/current'
import { draftOf, leftOut, written } from './draft'
import { mark, markCorrected, newsIn, tellingOf, untruthsIn } from './ledger'
import { clearWords, postedWords, restoreWords } from './own-words'
import { battlePiece, correctionPiece, roundPiece, sheetPiece } from './pieces'

type Copy = Omit<Row<typeof copies>, 'id'>

const allNewsIn = (archive: Archive) => newsIn(archive, Number.MAX_SAFE_INTEGER).ids

function newsAmong(archive: Archive, ids: string[]): string[] {
  const wanted = new Set(ids)
  return allNewsIn(archive).filter((id) => wanted.has(id))
}

const copyOf = (desk: Desk, text: string, entryIds: string[]): Copy => ({
  text,
  at: nowOf(desk),
  ownWords: postedWords(desk),
  told: entryIds.map((id) => tellingOf(desk.rows.get(chronicle, id))),
  mistakes: [],
})

function copyDraft(desk: Desk, input: ParsedInput<'post.draft'>) {
  const draft = draftOf(desk, input)
  const toldIds = draft.entryIds.filter((id) => !draft.untoldIds.includes(id))
  return { draft, copy: copyOf(desk, draft.text, toldIds) }
}

function forget({ rows }: Desk, id: string): void {
  if (rows.find(copies, id)) rows.remove(copies, id)
}

function remember(desk: Desk, id: string, copy: Copy): void {
  forget(desk, id)
  desk.rows.insert(copies, { ...copy, id })
}

function publish(desk: Desk, { text, at, ownWords, told }: Copy, link: string): Created {
  const id = `post-${desk.origin}`
  desk.rows.insert(posts, { id, text, link, ownWords, realTime: desk.realTime, at })
  for (const telling of told) mark(desk, id, telling)
  clearWords(desk, ownWords)
  forget(desk, 'post')
  return { id }
}

const passOver = (desk: Desk, ids: string[]) =>
  ids.map((id) => mark(desk, null, desk.rows.get(chronicle, id)))

export const postHandlers: Handlers<typeof postApi> = {
  'post.draft': draftOf,
  'post.leftOut': leftOut,

  'post.piece'(archive, { dialect, language, about }) {
    const teller = tellerOf(archive, language)
    if (about.kind === 'correction') return written(dialect, correctionPiece(archive, teller))
    return written(
      dialect,
      { battle: battlePiece, round: roundPiece, sheet: sheetPiece }[about.kind](
        archive,
        teller,
        about.id,
      ),
    )
  },

  'post.list'(archive) {
    const wrong = Map.groupBy(untruthsIn(archive), ({ postId }) => postId)
    return archive.rows
      .list(posts, {}, { newestFirst: true })
      .map(({ ownWords, ...post }) => ({ ...post, wrong: wrong.get(post.id)?.length ?? 0 }))
  },

  'post.copy'(desk, input) {
    const { draft, copy } = copyDraft(desk, input)
    remember(desk, 'post', copy)
    return draft
  },

  'post.copyCorrection'(desk, { dialect, language }) {
    const correction = written(dialect, correctionPiece(desk, tellerOf(desk, language)))
    const copy = { ...copyOf(desk, correction.text, []), ownWords: {}, mistakes: untruthsIn(desk) }
    remember(desk, 'correction', copy)
    return correction
  },

  'post.copies': ({ rows }) => ({
    post: rows.find(copies, 'post')?.text ?? null,
    correction: rows.find(copies, 'correction')?.text ?? null,
  }),

  'post.forgetCopy': (desk, { of }) => forget(desk, of),

  'post.mark': (desk, { link, ...input }) =>
    publish(desk, desk.rows.find(copies, 'post') ?? copyDraft(desk, input).copy, link),

  'post.publish'(desk, { text, link, entryIds, untoldIds }) {
    const { rows } = desk
    const toldIds = newsAmong(desk, entryIds).filter((id) => !untoldIds.includes(id))
    const post = publish(desk, copyOf(desk, text, toldIds), link)
    // These are left out, or are gone or hidden since the draft. Neither is news again.
    for (const id of entryIds) {
      const line = rows.find(chronicle, id)
      const isUntold = !line || line.secret || untoldIds.includes(id)
      if (isUntold && !rows.find(published, id))
        rows.insert(published, { id, postId: post.id, at: line?.at ?? 0, entry: null })
    }
    return post
  },

  'post.retract'(desk, { id }) {
    const { rows } = desk
    restoreWords(desk, rows.get(posts, id).ownWords)
    removeWhere(rows, published, { postId: id })
    rows.remove(posts, id)
  },

  'post.setLink': ({ rows }, { id, link }) => rows.update(posts, id, { link }),

  'post.catchUp': (desk) => void passOver(desk, allNewsIn(desk)),

  'post.passOver': (desk, { entryIds }) => ({ ids: passOver(desk, newsAmong(desk, entryIds)) }),

  'post.bringBack'({ rows }, { ids }) {
    for (const id of ids) if (rows.find(published, id)?.postId === null) rows.remove(published, id)
  },

  'post.acknowledge'(desk) {
    markCorrected(desk, desk.rows.find(copies, 'correction')?.mistakes ?? untruthsIn(desk))
    forget(desk, 'correction')
  },
}
