import type { Parcel } from '@api/story/parcel'
import { landingOn } from '@formats/key/placing'
import { Report } from '@formats/reading'
import { fold } from '@wording/base/fold'
import type { Warning } from '@wording/story/import-warnings'
import type { Campaign } from '../campaign'
import { UsageError } from './usage'

/** The places of a hex key that are new to the named map, or to the only one. Any other is told of. */
export function placesFor(
  campaign: Campaign,
  { places, maps: [imported] }: Parcel,
  wanted: string | undefined,
  warnings: Warning[],
): Parcel['places'] {
  if (places.length === 0) return []
  const held = campaign.run('map.list', {})
  const usual = imported ? { ...imported, id: null } : held.length === 1 ? held[0] : undefined
  const map = wanted
    ? held.find(({ id, name }) => id === wanted || fold(name) === fold(wanted))
    : usual
  if (!map)
    throw new UsageError(
      `A hex key needs --map with one of: ${held.map(({ name }) => name).join(', ')}.`,
    )

  const [report, landingOf] = [
    new Report('', warnings),
    landingOn(map, campaign.run('place.list', {})),
  ]
  return places.flatMap((place) => {
    const { isOnMap, same } = landingOf(place)
    if (isOnMap && !same) return { ...place, mapId: map.id }
    report.warn(same ? 'placeHeld' : 'hexOffMap', { name: place.name, hex: place.hex })
    return []
  })
}
