import type { ParsedInput } from '@api/base/endpoints'
import type { postApi } from '@api/story/post'
import type { QueryContext, SaveContext, Handlers } from '@main/engine/context'
import { formattersOf } from '@main/engine/current-campaign'
import { chronicle, copies, posts } from '@main/store/schema'
import { draftOf, leftOut, written } from './draft'
import { bringBack, markCorrected, markUntold, newsIn, passOver, untruthsIn } from './ledger'
import { battlePiece, correctionPiece, roundPiece, sheetPiece } from './pieces'
import { copyOf, forget, publish, remember, retract } from './publishing'

const allNewsIn = (context: QueryContext) => newsIn(context, Number.MAX_SAFE_INTEGER).ids

function newsAmong(context: QueryContext, ids: string[]): string[] {
  const wanted = new Set(ids)
  return allNewsIn(context).filter((id) => wanted.has(id))
}

function copyDraft(context: SaveContext, input: ParsedInput<'post.draft'>) {
  const draft = draftOf(context, input)
  const toldIds = draft.entryIds.filter((id) => !draft.untoldIds.includes(id))
  return { draft, copy: { ...copyOf(context, draft.text, toldIds), document: draft.document } }
}

export const postHandlers: Handlers<typeof postApi> = {
  'post.draft': draftOf,
  'post.leftOut': leftOut,

  'post.piece'(context, { dialect, language, about }) {
    const formatters = formattersOf(context, language)
    if (about.kind === 'correction') return written(dialect, correctionPiece(context, formatters))
    return written(
      dialect,
      { battle: battlePiece, round: roundPiece, sheet: sheetPiece }[about.kind](
        context,
        formatters,
        about.id,
      ),
    )
  },

  'post.list'(context, { withText }) {
    const wrong = Map.groupBy(untruthsIn(context), ({ postId }) => postId)
    return context.rows
      .list(posts, {}, { newestFirst: true })
      .map(({ ownWords, text, ...post }) => ({
        ...post,
        text: withText ? text : '',
        wrong: wrong.get(post.id)?.length ?? 0,
      }))
  },

  'post.copy'(context, input) {
    const { draft, copy } = copyDraft(context, input)
    remember(context, 'post', copy)
    return draft
  },

  'post.copyCorrection'(context, { dialect, language }) {
    const correction = written(dialect, correctionPiece(context, formattersOf(context, language)))
    const copy = {
      ...copyOf(context, correction.text, []),
      ownWords: {},
      mistakes: untruthsIn(context),
    }
    remember(context, 'correction', copy)
    return correction
  },

  'post.copies': ({ rows }) => ({
    post: rows.find(copies, 'post')?.text ?? null,
    correction: rows.find(copies, 'correction')?.text ?? null,
  }),

  'post.forgetCopy': (context, { of }) => forget(context, of),

  'post.mark': (context, { link, ...input }) =>
    publish(context, context.rows.find(copies, 'post') ?? copyDraft(context, input).copy, link),

  'post.publish'(context, { text, link, entryIds, untoldIds }) {
    const { rows } = context
    const toldIds = newsAmong(context, entryIds).filter((id) => !untoldIds.includes(id))
    const post = publish(context, copyOf(context, text, toldIds), link)
    // These are left out, or are gone or hidden since the draft. Neither is news again.
    const isUntold = (id: string) =>
      rows.find(chronicle, id)?.secret !== false || untoldIds.includes(id)
    markUntold(context, post.id, entryIds.filter(isUntold))
    return post
  },

  'post.retract': (context, { id }) => retract(context, id),

  'post.setLink': ({ rows }, { id, link }) => rows.update(posts, id, { link }),

  'post.catchUp': (context) => void passOver(context, allNewsIn(context)),

  'post.passOver': (context, { entryIds }) => ({
    ids: passOver(context, newsAmong(context, entryIds)),
  }),

  'post.bringBack': (context, { ids }) => bringBack(context, ids),

  'post.acknowledge'(context) {
    markCorrected(context, context.rows.find(copies, 'correction')?.mistakes ?? untruthsIn(context))
    forget(context, 'correction')
  },
}
