import type { Entry } from '@api/base/entries'
import { PARTY_ID } from '@api/play/group'
import type { Section } from '@api/story/post'
import { block, bold, list, paragraph, type Blocks } from '@formats/document/tree'
import { hasPrivateTag } from '@formats/forum/private-blocks'
import type { QueryContext, View } from '@main/engine/context'
import { nowOf, type Formatters } from '@main/engine/current-campaign'
import { encounters, groups, heroes, requests } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import { describeEntry } from '@wording/base/entries'
import { groupName, spotName, terrainName } from '@wording/base/names'
import { sentence } from '@wording/base/telling'
import { POST_PHRASES } from '@wording/story/post-phrases'
import { encounterName } from '@wording/world/event'
import { isKnownEncounter, knownFactsOf } from '../player/encounters'
import { partyStatus, squadStatus, storesOf, whereIs } from './status'

/** An entry that has passed the player projection. */
export interface Told {
  id: string
  at: number
  groupId: string | null
  encounterId: string | null
  entry: Entry
}

export function sectionOf({ rows, topicOf }: View, { groupId, encounterId, entry }: Told): Section {
  if (groupId && rows.find(groups, groupId)?.kind !== 'party') return 'squads'
  if (encounterId) return 'fights'
  return topicOf(entry.kind) === 'travel' ? 'route' : 'events'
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
function journeyOf(formatters: Formatters, lines: Told[]): Blocks {
  const items: (Told | Ride[])[] = []
  const riding = new Map<string | null, Ride[]>()
  for (const line of lines) {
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
  return [
    list(
      dated
        .sort((a, b) => a.at - b.at)
        .map(({ at, text }) => [`${formatters.dates.moment(at)} — ${text}`]),
    ),
  ]
}

const FRAMING: Entry['kind'][] = ['encounter', 'fightBegan', 'encounterClosed', 'loot']
const ENDINGS: Entry['kind'][] = ['encounterClosed', 'encounterReopened']

function fightOf(view: View, { translator, dates }: Formatters, lines: Told[]): Blocks {
  const encounter = view.rows.get(encounters, lines[0]?.encounterId ?? '')
  const { title, rating } = knownFactsOf(view, encounter)
  const ending = lines.findLast(({ entry }) => ENDINGS.includes(entry.kind))?.entry
  const outcome = ending?.kind === 'encounterClosed' && ending.outcome
  const facts = [
    dates.moment(encounter.at),
    rating && translator.word('rating', { n: rating }),
    outcome && translator.word(`outcome.${outcome}`).toLowerCase(),
  ]
  const told = (some: Told[]) => some.map(({ entry }) => [describeEntry(translator, entry)])
  const blows = list(told(lines.filter(({ entry }) => !FRAMING.includes(entry.kind))))
  return [
    paragraph(
      bold(encounterName(translator, title, encounter.kind)),
      ` — ${facts.filter(Boolean).join(', ')}.`,
    ),
    blows && block('spoiler', [blows]),
    ...told(lines.filter(({ entry }) => entry.kind === 'loot')).map((loot) => paragraph(...loot)),
  ]
}

export const statusList = (all: { name: string; status: string }[]) =>
  list(all.map(({ name, status }) => [bold(name), `: ${sentence(status)}`]))

function needsOf(view: View, { translator }: Formatters): Blocks {
  const { rows } = view
  const heroOf = (id: string | null) => rows.find(heroes, id ?? '')
  const asked = rows
    .list(requests)
    .filter(({ heroId, what }) => !hasPrivateTag(what) && heroOf(heroId)?.status !== 'foe')
    .map(({ heroId, what }) => ({
      name: heroOf(heroId)?.name ?? translator.say(POST_PHRASES.everyone),
      status: what,
    }))
  const owed = rows
    .list(encounters, { open: true })
    .filter((encounter) => isKnownEncounter(view, encounter))
    .flatMap((encounter) => {
      const title = translator.word('quoted', {
        text: encounterName(translator, knownFactsOf(view, encounter).title, encounter.kind),
      })
      return (view.game.autoBattle?.awaitedIn(view, encounter) ?? []).map((name) => ({
        name,
        status: translator.say(POST_PHRASES.answer, { title }),
      }))
    })
  return [statusList([...asked, ...owed])]
}

export const SECTION_WRITERS: Record<
  Section,
  (view: QueryContext, formatters: Formatters, lines: Told[]) => Blocks
> = {
  time(view, { dates }) {
    const [now, where] = [nowOf(view), whereIs(view, view.rows.get(groups, PARTY_ID))]
    return [
      paragraph(
        bold([`${dates.date(now)}, ${dates.clock(now)}`, where].filter(Boolean).join(' · ')),
      ),
    ]
  },
  route: (_, formatters, lines) => journeyOf(formatters, lines),
  fights: (view, formatters, lines) =>
    [...Map.groupBy(lines, ({ encounterId }) => encounterId).values()].flatMap((some) =>
      fightOf(view, formatters, some),
    ),
  events: (_, { translator }, lines) => [
    list(lines.map(({ entry }) => [describeEntry(translator, entry)])),
  ],
  party(view, { translator }) {
    const [heroList, stores] = [
      statusList(partyStatus(view, translator)),
      storesOf(view, translator),
    ]
    return [heroList, heroList && stores ? paragraph(stores) : null]
  },
  squads: (view, formatters, lines) => [
    statusList(squadStatus(view, formatters.translator)),
    ...journeyOf(formatters, lines),
  ],
  needs: needsOf,
}
