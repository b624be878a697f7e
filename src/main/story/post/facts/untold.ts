import type { Language } from '@api/base/fields'
import { STATE_KINDS, type Fact, type Untold } from '@api/story/desk'
import { block } from '@formats/document/tree'
import { hashOf } from '@main/base/version/keeping'
import { fingerprintOf } from '@main/base/version/passages'
import type { QueryContext } from '@main/engine/context'
import { isPlaced } from '@main/play/group/groups'
import { encounters, groups, places } from '@main/store/schema'
import { sortedNews } from '../news'
import { briefOf, bundleOf, bundlesOf, type Bundle } from './bundles'
import { hiddenNewsOf } from './hidden'
import { AS_WRITTEN } from './naming'
import { withPresentNames } from './renaming'
import { speechOf, tell } from './telling'

/** Every block that a draft can hold now, by its id. `wanted` adds places and records that do not wait. */
export function factsAtHand(context: QueryContext, wanted: string[]) {
  const { rows } = context
  const news = sortedNews(context)
  const placeIds = [
    ...rows
      .list(groups, { kind: 'party' })
      .filter(isPlaced)
      .flatMap(({ mapId, hex }) => rows.list(places, { mapId, hex }).map(({ id }) => id)),
    ...wanted.flatMap((id) => /^place\/(.+)/.exec(id)?.[1] ?? []),
  ]
  const recordIds = wanted.flatMap((id) => /^record\/(.+)/.exec(id)?.[1] ?? [])
  const byUrgency: [Fact['urgency'], Bundle[]][] = [
    ['news', bundlesOf(context, withPresentNames(context, news.lines))],
    ['due', rows.list(encounters, { open: true }).map(({ id }) => bundleOf('terms', id))],
    ['due', [bundleOf('needs')]],
    ['state', STATE_KINDS.map((kind) => bundleOf(kind))],
    ['state', placeIds.map((id) => bundleOf('place', id))],
    ['state', recordIds.map((id) => bundleOf('record', id))],
  ]
  const bundles = new Map<string, Bundle & Pick<Fact, 'urgency'>>()
  for (const [urgency, some] of byUrgency)
    for (const bundle of some)
      if (!bundles.has(bundle.id)) bundles.set(bundle.id, { ...bundle, urgency })

  const bundled = new Set([...bundles.values()].flatMap(({ lines }) => lines.map(({ id }) => id)))
  return {
    ...news,
    bundles,
    /** Entries that no block has a word for. Any post passes over them. */
    muteIds: news.entryIds.filter((id) => !bundled.has(id)),
  }
}

export const documentOf = (context: QueryContext, language: Language, bundle: Bundle) =>
  block('doc', tell(context, speechOf(context, language), bundle).blocks)

/** Empty for a block that has nothing to tell. Correcting the form of a name leaves it as it is. */
export function stampOf(context: QueryContext, bundle: Bundle | undefined): string {
  const english =
    bundle && block('doc', tell(context, speechOf(context, 'en', AS_WRITTEN), bundle).blocks)
  return english?.content?.length ? hashOf(fingerprintOf(english)) : ''
}

export function untoldIn(
  context: QueryContext,
  { language, ids }: { language: Language; ids: string[] },
): Untold {
  const { bundles, held, remaining } = factsAtHand(context, ids)
  const speech = speechOf(context, language)
  const facts = [...bundles.values()].flatMap((bundle): Fact | [] => {
    const { id, kind, urgency, lines } = bundle
    const [{ title, blocks }, short] = [tell(context, speech, bundle), briefOf(bundle)]
    if (!blocks.some(Boolean)) return []
    const isShorter = short.lines.length > 0 && short.lines.length < lines.length
    return {
      ...{ id, kind, urgency, title },
      document: block('doc', blocks),
      brief: isShorter ? documentOf(context, language, short) : null,
      stamp: stampOf(context, bundle),
    }
  })
  return { facts, hidden: hiddenNewsOf(context, speech), heldBack: held, remaining }
}
