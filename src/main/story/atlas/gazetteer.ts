import outlines from 'virtual:glyphs'
import type { Language } from '@api/base/fields'
import { PICTURE_PATH } from '@api/base/picture'
import type { Place } from '@api/world/place'
import { gazetteerHtml, type Gazetteer } from '@formats/book/gazetteer'
import type { QueryContext } from '@main/engine/context'
import { campaignOf, formattersOf, type Formatters } from '@main/engine/current-campaign'
import type { Store } from '@main/engine/store'
import { peopleOf } from '@main/play/atlas/people'
import { questsOf } from '@main/play/atlas/quests'
import { living } from '@main/play/atlas/records'
import { factions, maps, places, rooms, rumours } from '@main/store/schema'
import { Survey } from '@main/world/map/survey'
import { labelOf } from '@rules/hex/labels'
import { terrainName } from '@wording/base/names'
import { GAZETTEER_PHRASES } from '@wording/story/gazetteer'
import { HANDBOOK_PHRASES } from '@wording/story/handbook'
import { placeArticles } from '../handbook/land'
import { playerMap } from '../player/map'
import { GmKey } from './gm-key'
import { wholeMap } from './whole-map'

export interface GazetteerOrder {
  mapId: string
  forPlayers: boolean
  language: Language
}

type Chapters = Gazetteer['chapters']

const titleOf = (
  { translator }: Formatters,
  section: 'places' | 'people' | 'factions' | 'quests' | 'rumours',
) => translator.say(HANDBOOK_PHRASES[`section.${section}`])

function playersChapters(context: QueryContext, formatters: Formatters, keyed: Place[]): Chapters {
  const entries = placeArticles(context, formatters, keyed).map(
    ({ id, title, facts, portrait, body }) => {
      return { id, title, facts, picture: portrait, open: body, secret: [], parts: [] }
    },
  )
  return [{ title: titleOf(formatters, 'places'), entries }]
}

/** Each record stands under the place where it is met. Those of no place come at the end. */
function gmChapters(
  context: QueryContext,
  formatters: Formatters,
  mapId: string,
  keyed: Place[],
): Chapters {
  const [{ rows }, key, survey] = [
    context,
    new GmKey(context, formatters),
    new Survey(context, mapId),
  ]
  const placeOf = (id: string | null) => rows.find(places, id ?? '')?.id ?? null
  const people = peopleOf(context)
  const homes = new Map<string | null, string | null>(
    people.map(({ id, placeId }) => [id, placeId]),
  )
  const peopleIn = Map.groupBy(people, ({ placeId }) => living(context, placeId))
  const questsIn = Map.groupBy(questsOf(context), ({ giverId }) =>
    placeOf(homes.get(giverId) ?? giverId),
  )
  const rumoursIn = Map.groupBy(rows.list(rumours), ({ placeId }) => placeOf(placeId))
  const metIn = (id: string | null) => ({
    people: (peopleIn.get(id) ?? []).map((each) => key.person(each)),
    quests: (questsIn.get(id) ?? []).map((each) => key.quest(each)),
    rumours: (rumoursIn.get(id) ?? []).map((each) => key.rumour(each)),
  })

  const entries = keyed.map((place) => {
    const [terrain, zone] = [survey.terrainAt(place.hex), survey.zoneAt(place.hex)]
    const site = rows.list(rooms, { placeId: place.id }).map((each) => key.room(each))
    const surroundings = [terrain && terrainName(formatters.translator, terrain), zone?.name]
    return key.place(place, surroundings, [...site, ...Object.values(metIn(place.id)).flat()])
  })
  const rest = { factions: rows.list(factions).map((each) => key.faction(each)), ...metIn(null) }
  return [
    { title: titleOf(formatters, 'places'), entries },
    ...(['factions', 'people', 'quests', 'rumours'] as const).map((section) => ({
      title: titleOf(formatters, section),
      entries: rest[section],
    })),
  ]
}

/** A map and its key, as the body of a page to print. */
export function gazetteerText(
  store: Store,
  { mapId, forPlayers, language }: GazetteerOrder,
): string {
  return store.transactions.reading(() => {
    const formatters = formattersOf(store, language)
    const [{ translator }, map] = [formatters, store.rows.get(maps, mapId)]
    const keyed = store.rows
      .list(places, { mapId })
      .map((place) => ({ ...place, label: labelOf(map, place.hex) }))
      .sort((a, b) => translator.compare(a.label, b.label) || translator.compare(a.name, b.name))
    const chapters = forPlayers
      ? playersChapters(store, formatters, keyed)
      : gmChapters(store, formatters, mapId, keyed)
    const book: Gazetteer = {
      title: map.name,
      edition: translator.say(GAZETTEER_PHRASES[forPlayers ? 'forPlayers' : 'forGm'], {
        name: campaignOf(store).name,
      }),
      map: (forPlayers ? playerMap : wholeMap)(store, formatters, mapId),
      chapters: chapters.filter(({ entries }) => entries.length > 0),
    }
    return gazetteerHtml(translator, book, { outlines, pictureOf: (hash) => PICTURE_PATH + hash })
  })
}
