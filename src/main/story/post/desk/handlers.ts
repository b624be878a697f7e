import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import { BARRING_FLAWS, MAIN_DRAFT, type deskApi, type Messages } from '@api/story/desk'
import { block, paragraphsOf } from '@formats/document/tree'
import { messagesOf } from '@formats/forum/messages'
import { beforeOverwriting, keepVersion } from '@main/base/version/keeping'
import type { Handlers, SaveContext } from '@main/engine/context'
import { formattersOf } from '@main/engine/current-campaign'
import { removeWhere } from '@main/store/rows'
import { copies, drafts, postPages, posts, textVersions } from '@main/store/schema'
import { hiddenNewsOf } from '../facts/hidden'
import { factsAtHand, untoldIn } from '../facts/untold'
import { markUntold, withhold } from '../ledger'
import { copyIdOf, copyOf, forget, publish, remember, type Copy } from '../publishing'
import { compose } from './composing'
import { draftOf, factIdsIn, findDraft, saveDraft } from './drafts'

const textOf = ({ parts, privately }: Messages) => JSON.stringify([parts, privately])

function copyOfDraft(context: SaveContext, { id, venue, language }: ParsedInput<'draft.page'>) {
  const { name, body, carried } = draftOf(context, id)
  const { document, flaws, toldIds, passedIds } = compose(context, body, language)
  for (const kind of BARRING_FLAWS) {
    const flaw = flaws.find((each) => each.kind === kind)
    if (flaw) refuse(kind, { text: flaw.text })
  }
  const messages = messagesOf(document, venue)
  if (messages.parts.length + messages.privately.length === 0) refuse('postEmpty')
  return {
    ...copyOf(context, messages.parts.join('\n\n'), toldIds),
    ownWords: carried,
    document,
    draft: { id, name, body, passedIds, messages },
  } satisfies Copy
}

export const deskHandlers: Handlers<typeof deskApi> = {
  'draft.list': (view) =>
    [...new Set([MAIN_DRAFT, ...view.rows.list(drafts).map(({ id }) => id)])].map((id) => {
      const { name, body } = draftOf(view, id)
      return { id, name, factIds: factIdsIn(body) }
    }),
  'draft.body': (view, { id }) => draftOf(view, id).body,
  'draft.facts': untoldIn,

  'draft.save'(context, { id, changes: { name, body }, base }) {
    const stored = findDraft(context, id)?.body
    const address = { ownerId: id, part: 'draft' } as const
    const saved =
      stored && body && beforeOverwriting(context, address, { stored, next: body, base })
    saveDraft(context, id, { name, body: saved?.clashed ? undefined : body })
    return saved ?? (base ? { clashed: false } : null)
  },

  'draft.remove'(context, { id }) {
    const { name, body } = draftOf(context, id)
    keepVersion(context, { ownerId: MAIN_DRAFT, part: 'draft' }, body)
    forget(context, copyIdOf(id))
    if (id === MAIN_DRAFT)
      saveDraft(context, id, { name: '', body: block('doc', [{ type: 'paragraph' }]) })
    else {
      context.rows.remove(drafts, id)
      removeWhere(context.rows, textVersions, { ownerId: id, part: 'draft' })
    }
    return { name, body }
  },

  'draft.page'(context, { id, venue, language }) {
    const { document, flaws } = compose(context, draftOf(context, id).body, language)
    const messages = messagesOf(document, venue)
    const copied = context.rows.find(copies, copyIdOf(id))?.draft?.messages
    return {
      ...messages,
      document,
      flaws,
      copied: copied ? { ...copied, isStale: textOf(copied) !== textOf(messages) } : null,
    }
  },

  'post.copyDraft'(context, input) {
    const copy = copyOfDraft(context, input)
    remember(context, copyIdOf(input.id), copy)
    return copy.draft.messages
  },

  'post.forgetDraftCopy': (context, { id }) => forget(context, copyIdOf(id)),

  'post.markDraft': (context, { link, ...input }) =>
    publish(
      context,
      context.rows.find(copies, copyIdOf(input.id)) ?? copyOfDraft(context, input),
      link,
    ),

  'post.withhold'(context, { id }) {
    const bundle = factsAtHand(context, []).bundles.get(id)
    if (bundle?.kind === 'place') return { ids: markUntold(context, null, [id]) }
    const hidden = () =>
      hiddenNewsOf(context, formattersOf(context, 'en')).find((each) => each.id === id)
    const { lines } = bundle ?? hidden() ?? { lines: [] }
    return {
      ids: withhold(
        context,
        lines.map((line) => line.id),
      ),
    }
  },

  'post.read': ({ rows }, { id }) =>
    rows.find(postPages, id)?.document ?? block('doc', paragraphsOf(rows.get(posts, id).text)),
}
