import type { Entry } from '@api/base/entries'
import { PARTY_ID } from '@api/play/group'
import type { Section } from '@api/story/post'
import { block, bold, list, paragraph, type Blocks } from '@formats/document/tree'
import { hasPrivateTag } from '@formats/forum/private-blocks'
import type { QueryContext, View } from '@main/engine/context'
import { nowOf, type Formatters } from '@main/engine/current-campaign'
import { encounters, groups, heroes } from '@main/store/schema'
import { describeEntry } from '@wording/base/entries'
import { sentence } from '@wording/base/telling'
import type { Translator } from '@wording/base/translator'
import { POST_PHRASES } from '@wording/story/post-phrases'
import { encounterName } from '@wording/world/event'
import { isKnownEncounter, knownFactsOf } from '../player/encounters'
import { openRequests } from '../inbox/requests'
import { journeyOf, type Told } from './journey'
import { partyStatus, squadStatus, storesOf, whereIs } from './status'

export function sectionOf(
  { topicOf }: View,
  { groupId, encounterId, entry }: Told,
  partyIds: Set<string>,
): Section {
  if (groupId && !partyIds.has(groupId)) return 'squads'
  if (encounterId) return 'fights'
  return topicOf(entry.kind) === 'travel' ? 'route' : 'events'
}

const journeyList = (formatters: Formatters, lines: Told[]): Blocks => [
  list(
    journeyOf(formatters, lines).map(({ at, text }) => [
      `${formatters.dates.moment(at)} — ${text}`,
    ]),
  ),
]

export const isReward = (entry: Entry): boolean =>
  entry.kind === 'loot' ||
  entry.kind === 'xpAwarded' ||
  (entry.kind === 'stores' && entry.change.after > entry.change.before)

const FRAMING: Entry['kind'][] = ['encounter', 'fightBegan', 'encounterClosed']
const ENDINGS: Entry['kind'][] = ['encounterClosed', 'encounterReopened']

export function fightOf(
  view: View,
  { translator, dates }: Formatters,
  id: string,
  lines: Told[],
): Blocks {
  const encounter = view.rows.get(encounters, id)
  const { title, rating } = knownFactsOf(view, encounter)
  const ending = lines.findLast(({ entry }) => ENDINGS.includes(entry.kind))?.entry
  const outcome = ending?.kind === 'encounterClosed' && ending.outcome
  const facts = [
    dates.moment(encounter.at),
    rating && translator.word('rating', { n: rating }),
    outcome && translator.word(`outcome.${outcome}`).toLowerCase(),
  ]
  const told = (some: Told[]) => some.map(({ entry }) => [describeEntry(translator, entry)])
  const blows = list(
    told(lines.filter(({ entry }) => !FRAMING.includes(entry.kind) && !isReward(entry))),
  )
  return [
    paragraph(
      bold(encounterName(translator, title, encounter.kind)),
      ` — ${facts.filter(Boolean).join(', ')}.`,
    ),
    blows && block('spoiler', [blows]),
    ...told(lines.filter(({ entry }) => isReward(entry))).map((reward) => paragraph(...reward)),
  ]
}

export const statusList = (all: { name: string; status: string }[]) =>
  list(all.map(({ name, status }) => [bold(name), `: ${sentence(status)}`]))

export function requestsOf(view: View, translator: Translator) {
  const heroOf = (id: string | null) => view.rows.find(heroes, id ?? '')
  return openRequests(view)
    .filter(({ heroId, what }) => !hasPrivateTag(what) && heroOf(heroId)?.status !== 'foe')
    .map(({ heroId, what }) => ({
      name: heroOf(heroId)?.name ?? translator.say(POST_PHRASES.everyone),
      status: what,
    }))
}

function needsOf(view: View, { translator }: Formatters): Blocks {
  const owed = view.rows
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
  return [statusList([...requestsOf(view, translator), ...owed])]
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
  route: (_, formatters, lines) => journeyList(formatters, lines),
  fights: (view, formatters, lines) =>
    [...Map.groupBy(lines, ({ encounterId }) => encounterId)].flatMap(([id, some]) =>
      fightOf(view, formatters, id ?? '', some),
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
    ...journeyList(formatters, lines),
  ],
  needs: needsOf,
}
