import type { Entry } from '@api/base/entries'
import type { Formatters } from '@main/engine/current-campaign'
import { sum } from '@rules/arithmetic'
import { describeEntry } from '@wording/base/entries'
import { groupName, spotName, terrainName } from '@wording/base/names'
import { POST_PHRASES } from '@wording/story/post-phrases'
import { withArrivalsFirst } from '@wording/story/voice/flow'

/** An entry that has passed the player projection. */
export interface Told {
  id: string
  at: number
  groupId: string | null
  encounterId: string | null
  entry: Entry
}

type Ride = Told & { entry: Entry<'entered'> }
const isRide = (line: Told): line is Ride => line.entry.kind === 'entered'

function rideOf({ translator }: Formatters, hexes: Ride[]): string {
  const stops = hexes.filter(
    ({ entry }, index) => entry.at.place !== null || index === 0 || index === hexes.length - 1,
  )
  const lands = new Set(
    hexes.flatMap(({ entry }) =>
      entry.terrain ? terrainName(translator, entry.terrain).toLowerCase() : [],
    ),
  )
  const way =
    stops.map(({ entry }) => spotName(entry.at)).join(' → ') +
    (lands.size > 0 ? `; ${[...lands].join(', ')}` : '')
  const time = translator.duration(sum(hexes.map(({ entry }) => entry.minutes)))
  const group = hexes[0] ? groupName(translator, hexes[0].entry.group) : ''
  return `${group}: ${translator.say(POST_PHRASES.ride, { hexes: translator.word('hexes', { n: hexes.length }), time, way })}`
}

/** An order or a pitched camp says nothing that the ride or the rest does not, so no post tells it. */
export const isImplied = ({ kind }: Entry): boolean => kind === 'ordered' || kind === 'campMade'

/** An unbroken ride is one line. */
export function journeyOf(formatters: Formatters, lines: Told[]): { at: number; text: string }[] {
  const items: (Told | Ride[])[] = []
  const riding = new Map<string | null, Ride[]>()
  for (const line of withArrivalsFirst(lines)) {
    const [{ kind }, ride] = [line.entry, riding.get(line.groupId)]
    if (isRide(line)) {
      const isUnbroken = ride?.at(-1)?.at === line.at - line.entry.minutes
      if (ride && isUnbroken) ride.push(line)
      else items.push(riding.set(line.groupId, [line]).get(line.groupId) ?? [])
    } else if (!isImplied(line.entry) && !(kind === 'arrived' && ride?.at(-1)?.at === line.at))
      items.push(line)
  }
  const dated = items.map((item) =>
    Array.isArray(item)
      ? { at: item.at(-1)?.at ?? 0, text: rideOf(formatters, item) }
      : { at: item.at, text: describeEntry(formatters.translator, item.entry) },
  )
  return dated.sort((a, b) => a.at - b.at)
}
