import type { Site } from '@api/base/fields'
import { PARTY_ID } from '@api/play/group'
import type { Article } from '@api/story/handbook'
import type { QueryContext } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { groups, maps, places } from '@main/store/schema'
import { CellLayer } from '@main/world/map/cells'
import { knownSpotOf } from '@main/world/map/survey'
import { HANDBOOK_PHRASES } from '@wording/story/handbook'
import { newsOfPlace } from '../player/holdings'
import { isKnownMap, playerMap } from '../player/map'
import { publicNotesOf } from '../player/prose'
import { isKnown } from '../player/world'

/** The party's comes first. */
function knownMaps(context: QueryContext): Row<typeof maps>[] {
  const { mapId } = context.rows.get(groups, PARTY_ID)
  return context.rows
    .list(maps)
    .filter(({ id }) => isKnownMap(context, id))
    .sort((a, b) => Number(b.id === mapId) - Number(a.id === mapId))
}

/** Says where a hex is, as the players would. Of one on a map that they do not know it says nothing. */
export function gazetteerOf(context: QueryContext, { translator }: Formatters) {
  const known = knownMaps(context)
  return ({ mapId, hex }: Site, { byPlace = true } = {}): string[] => {
    const map = known.find(({ id }) => id === mapId)
    if (!map) return []
    const { label, place } = knownSpotOf(context.rows, mapId, hex)
    return [
      ...(byPlace && place ? [place] : []),
      translator.say(HANDBOOK_PHRASES.hex, { label }),
      ...(known.length > 1 ? [map.name] : []),
    ]
  }
}

export const mapArticles = (context: QueryContext, formatters: Formatters): Article[] =>
  knownMaps(context).map(({ id, name }) => {
    return { id, title: name, facts: [], map: playerMap(context, formatters, id), body: [] }
  })

export function placeArticles(
  context: QueryContext,
  formatters: Formatters,
  among = context.rows.list(places),
): Article[] {
  const whereIs = gazetteerOf(context, formatters)
  return among
    .filter(({ id }) => isKnown(context, id))
    .map(({ id, name, glyph, mapId, hex, picture }) => {
      const address = whereIs({ mapId, hex }, { byPlace: false })
      const isSeen = address.length > 0 && new CellLayer(context.rows, mapId, 'revealed').get(hex)
      const hearsay = isSeen ? [] : [formatters.translator.say(HANDBOOK_PHRASES.hearsay)]
      const held = newsOfPlace(context, id)
      const standing = held
        ? [`held.${held.owner}` as const, ...(held.besieged ? ['siege' as const] : [])]
        : []
      const say = formatters.translator.using(HANDBOOK_PHRASES)
      const facts = [...address, ...hearsay, ...standing.map((sign) => say(`legend.${sign}`))]
      // Hearsay does not show what a place looks like.
      const seen = isSeen && picture ? { portrait: picture } : {}
      return { id, glyph, ...seen, title: name, facts, body: publicNotesOf(context, id) }
    })
}
