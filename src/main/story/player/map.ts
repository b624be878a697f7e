import { refuse } from '@api/base/errors'
import { isFriendly } from '@api/play/group'
import type { PlayerMap } from '@api/story/player'
import { makeCells, parseCells, type Chunk, type Layer } from '@api/world/map-cells'
import { zoneColourOf } from '@formats/handbook/map/chart'
import type { QueryContext, View } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import { isPlaced, presentMaps } from '@main/play/group/groups'
import { chunks, groups, maps, places, terrains } from '@main/store/schema'
import { isKnownPlace } from '@main/world/map/survey'
import { groupName, terrainName } from '@wording/base/names'
import { HANDBOOK_PHRASES } from '@wording/story/handbook'
import { disclosedZones, sightedForces } from './disclosures'
import { asLastKnown } from './groups'
import { newsOfPlace } from './holdings'
import { legendOf } from './legend'
import { trailOn } from './trail'

const SEEN_LAYERS: Layer[] = ['terrain', 'road', 'river', 'revealed']

/** The players know the maps that they are on, and those where the open chronicle says that they have been. */
export const isKnownMap = (context: QueryContext, mapId: string): boolean =>
  presentMaps(context).some(({ id }) => id === mapId) || context.finder.posts.tellsOfMap(mapId)

/** A chunk with nothing known in it is left out, since even its being there would tell. */
function knownChunks(view: View, mapId: string): Chunk[] {
  const all = view.rows.list(chunks, { mapId })
  const renowns = new Map(disclosedZones(view).map(({ zone, renown }) => [zone.code, renown]))
  const masks = new Map(
    all
      .filter(({ layer }) => layer === 'revealed')
      .map(({ x, y, cells }) => [`${x} ${y}`, parseCells(cells)]),
  )
  function isKnown(layer: Layer, code: number, isRevealed: boolean): boolean {
    if (layer !== 'zone') return isRevealed && SEEN_LAYERS.includes(layer)
    return renowns.get(code) === 'heardOf' || (isRevealed && renowns.has(code))
  }
  return all.flatMap(({ layer, x, y, cells }) => {
    const mask = masks.get(`${x} ${y}`)
    const known = parseCells(cells).map((code, index) =>
      isKnown(layer, code, Boolean(mask?.[index])) ? code : 0,
    )
    return known.some(Boolean) ? { layer, x, y, cells: makeCells(known) } : []
  })
}

const codesIn = (seen: Chunk[], of: Layer) =>
  new Set(seen.flatMap(({ layer, cells }) => (layer === of ? [...new Set(parseCells(cells))] : [])))

export function terrainsIn(
  { rows }: View,
  { translator }: Formatters,
  seen: Chunk[],
): PlayerMap['terrains'] {
  const codes = codesIn(seen, 'terrain')
  return rows
    .list(terrains)
    .filter(({ code }) => codes.has(code))
    .map(({ id, name, code, colour, glyph }) => {
      return { code, colour, glyph, name: terrainName(translator, { id, name }) }
    })
}

export function zonesIn(
  disclosed: ReturnType<typeof disclosedZones>,
  { translator }: Formatters,
  seen: Chunk[],
): PlayerMap['zones'] {
  const codes = codesIn(seen, 'zone')
  const known = disclosed.filter(({ zone }) => codes.has(zone.code))
  const ratings = known.flatMap(({ zone }) => (zone.safe ? [] : zone.maxRating))
  return known
    .map(({ zone, renown }) => ({ ...zone, renown, rating: zone.safe ? null : zone.maxRating }))
    .sort((a, b) => (a.rating ?? 0) - (b.rating ?? 0))
    .map(({ code, name, renown, rating }) => ({
      code,
      name,
      danger: rating
        ? translator.word('ratingUpTo', { n: rating })
        : translator.say(HANDBOOK_PHRASES.safe),
      colour: zoneColourOf(rating, ratings),
      inFog: renown === 'heardOf',
    }))
}

export function playerMap(view: QueryContext, formatters: Formatters, mapId: string): PlayerMap {
  const [{ rows }, { translator, dates }] = [view, formatters]
  const { layout, cols, rows: height, numbering, backdrop, hexLength, unit } = rows.get(maps, mapId)
  if (!isKnownMap(view, mapId)) refuse('unknownMap')
  const seen = knownChunks(view, mapId)
  const map: Omit<PlayerMap, 'legend'> = {
    ...{ layout, cols, rows: height, numbering, backdrop, chunks: seen },
    terrains: terrainsIn(view, formatters, seen),
    zones: zonesIn(disclosedZones(view), formatters, seen),
    places: rows
      .list(places, { mapId })
      .filter((place) => isKnownPlace(rows, place))
      .map(({ id, hex, name, glyph }) => {
        const held = newsOfPlace(view, id)
        return { hex, name, glyph, ...(held && { held }) }
      }),
    groups: rows
      .list(groups, { mapId })
      .map((group) => asLastKnown(view, group))
      .filter(isPlaced)
      .filter(isFriendly)
      .map((group) => ({
        hex: group.hex,
        name: groupName(translator, group),
        glyph: group.glyph,
        isParty: group.kind === 'party',
      })),
    forces: sightedForces(view).flatMap(({ force, kind, at, site }) => {
      const name = groupName(translator, force)
      return site?.mapId === mapId
        ? { hex: site.hex, name, glyph: force.glyph, kind, seen: dates.day(at) }
        : []
    }),
    trail: trailOn(view, mapId, layout),
  }
  return { ...map, legend: legendOf(translator, map, { hexLength, unit }) }
}
