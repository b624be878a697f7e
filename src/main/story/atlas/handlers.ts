import { refuse } from '@api/base/errors'
import type { atlasApi, PlaceSetting } from '@api/story/atlas'
import { MAIN_DRAFT } from '@api/story/desk'
import type { Place } from '@api/world/place'
import { liveNotes } from '@main/base/note/trash'
import { proseOf } from '@main/base/prose/handlers'
import type { Handlers, QueryContext, View } from '@main/engine/context'
import { formattersOf } from '@main/engine/current-campaign'
import { drafts, places, prose, published } from '@main/store/schema'
import { isKnownPlace, Survey } from '@main/world/map/survey'
import { articleAbout } from '../handbook/book'
import { isKnownMap } from '../player/map'
import { draftOf, factIdsIn, isEmptyLine, pageOf, saveDraft } from '../post/desk/drafts'
import { bundleOf } from '../post/facts/bundles'
import { thingOf } from '../search/things'
import { writingOf } from '../search/writings'

const LINE_LENGTH = 200

const factIdOf = ({ rows }: View, id: string) =>
  bundleOf(rows.find(places, id) ? 'place' : 'record', id).id

function settingsOn(context: QueryContext, mapId: string, some: Place[]): PlaceSetting[] {
  const [survey, isOpen] = [new Survey(context, mapId), isKnownMap(context, mapId)]
  return some.map((place) => ({
    id: place.id,
    zoneId: survey.zoneAt(place.hex)?.id ?? null,
    terrainId: survey.terrainAt(place.hex)?.id ?? null,
    known: place.renown === 'heardOf' || (isOpen && isKnownPlace(context.rows, place)),
  }))
}

export const atlasPageHandlers: Handlers<typeof atlasApi> = {
  'atlas.settings': (context, { id }) =>
    [...Map.groupBy(context.rows.list(places, id ? { id } : {}), ({ mapId }) => mapId)].flatMap(
      ([mapId, some]) => settingsOn(context, mapId, some),
    ),

  'atlas.lines': (view, { ids }) =>
    Object.fromEntries(
      ids.map((id) => {
        const [line = ''] = proseOf(view, id, 'public').trim().split('\n', 1)
        return [id, line.slice(0, LINE_LENGTH)]
      }),
    ),

  'atlas.mentions'(context, { id, language }) {
    const formatters = formattersOf(context, language)
    const refers = ({ links }: { links: string[] | null }) => links?.includes(id)
    const ownerIds = new Set([
      ...context.rows.list(prose).flatMap((text) => (refers(text) ? text.ownerId : [])),
      ...liveNotes(context).flatMap((note) => (refers(note) ? note.id : [])),
    ])
    return [
      ...[...ownerIds].flatMap((each) => (each !== id && thingOf(context, each)) || []),
      ...context.finder.story
        .postsNaming(id)
        .flatMap((postId) => writingOf(context, formatters, 'posts', postId) ?? []),
    ]
  },

  'atlas.standing'(context, { id, language }) {
    const [{ rows }, factId] = [context, factIdOf(context, id)]
    const isDrafted = rows.list(drafts).some(({ body }) => factIdsIn(body).includes(factId))
    return {
      article: articleAbout(context, formattersOf(context, language), id) ?? null,
      post: isDrafted ? 'drafted' : rows.find(published, factId)?.postId ? 'posted' : 'untold',
    }
  },

  'atlas.toPost'(context, { id, language }) {
    const { title } =
      articleAbout(context, formattersOf(context, language), id) ?? refuse('stillSecret')
    const [{ body }, factId] = [draftOf(context, MAIN_DRAFT), factIdOf(context, id)]
    if (factIdsIn(body).includes(factId)) return
    const blocks = body.content ?? []
    const written = blocks.slice(0, blocks.findLastIndex((each) => !isEmptyLine(each)) + 1)
    const fact = { type: 'fact', attrs: { id: factId, label: title } } as const
    saveDraft(context, MAIN_DRAFT, { body: pageOf([...written, fact]) })
  },
}
