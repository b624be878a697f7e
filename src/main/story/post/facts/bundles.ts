import type { Reader } from '@api/base/document'
import type { Entry } from '@api/base/entries'
import { PARTY_ID } from '@api/play/group'
import type { Fact } from '@api/story/desk'
import { areOfOneStep, siteKey } from '@main/base/chronicle/record'
import type { QueryContext, View } from '@main/engine/context'
import { partyIdsOf } from '@main/play/group/lineage'
import type { Row } from '@main/store/rows'
import { chronicle, encounters, places, published } from '@main/store/schema'
import { dayOf } from '@rules/calendar/time'
import { REST_MINUTES } from '@rules/travel/rest'
import { isKnownEncounter } from '../../player/encounters'
import { isImplied, type Told } from '../journey'
import { readerOf } from '../ledger'
import { isReward } from '../sections'
import { isCalledOff, noiseIn } from './noise'

/** What one block of a post is about, before it is put into words. */
export interface Bundle {
  /** The block's name in a draft. It must stay the same however the entries change. */
  id: string
  kind: Fact['kind']
  /** The group, encounter or place; empty where the kind says all. */
  subjectId: string
  /** Its untold entries, oldest first. A place or a state of things has none. */
  lines: Told[]
  /** Of a day: when it begins. */
  at?: number
  /** Of a day: it goes on after an encounter, or inside a site. */
  resumes?: boolean
  /** Of an aside. */
  reader?: Reader
}

type Line = Row<typeof chronicle>

export const bundleOf = (kind: Fact['kind'], subjectId = ''): Bundle => ({
  id: subjectId ? `${kind}/${subjectId}` : kind,
  kind,
  subjectId,
  lines: [],
})

/** What the GM adds by hand just after a fight is no part of its treasure. */
function isTreasureOf({ rows }: View, id: string, ending: Line): boolean {
  // As it was written, for the players do not read a hidden name as a reason.
  const [{ entry }, { entry: end }] = [rows.get(chronicle, id), rows.get(chronicle, ending.id)]
  if (entry.kind !== 'stores' || entry.store !== 'treasury') return false
  return entry.reason ? 'title' in end && entry.reason === end.title : areOfOneStep(id, ending.id)
}

/** Experience and treasure name their encounter as their reason, or else follow its end at once. */
function rewarderIn(view: View) {
  let byTitle: Map<string, Row<typeof encounters>[]> | undefined
  return ({ id, at, entry }: Line, ending: Line | undefined) => {
    if (!isReward(entry) || !('reason' in entry)) return undefined
    if (!entry.reason) {
      const isIts = ending?.at === at && (entry.kind !== 'stores' || isTreasureOf(view, id, ending))
      return isIts ? ending.encounterId : undefined
    }
    byTitle ??= Map.groupBy(view.rows.list(encounters), ({ title }) => title)
    return byTitle
      .get(entry.reason)
      ?.findLast((each) => each.at <= at && isKnownEncounter(view, each))?.id
  }
}

/** A night is told with the day that it ends, and quiet days with the first of them. */
function eveOf({ at, entry }: Line): number {
  if (entry.kind === 'quietDays') return entry.since
  return entry.kind === 'rested' ? at - REST_MINUTES[entry.rest] : at
}

/** The chronicle has quiet days at their end, after all that happened in the course of them. */
function withQuietDaysFirst(lines: Line[], isParty: (line: Line) => boolean): Line[] {
  const ordered: Line[] = []
  for (const line of lines) {
    const isQuiet = line.entry.kind === 'quietDays' && isParty(line)
    const before = ordered.findLastIndex(({ at }) => !isQuiet || at <= eveOf(line))
    ordered.splice(before + 1, 0, line)
  }
  return ordered
}

const ARRIVALS: Entry['kind'][] = ['entered', 'arrived', 'placed']

/** The places that a line brings a party to, and whose text no post has given. */
function arrivalsIn(view: View) {
  const { rows } = view
  let bySite: Map<string, Row<typeof places>[]> | undefined
  return ({ site, entry }: Line): Bundle[] => {
    if (!site || !ARRIVALS.includes(entry.kind)) return []
    bySite ??= Map.groupBy(rows.list(places), (place) => siteKey(view, place))
    return (bySite.get(site) ?? [])
      .map(({ id }) => bundleOf('place', id))
      .filter(({ id }) => !rows.find(published, id))
  }
}

/**
 * Groups untold entries into blocks, in the order of the story: a party's day, cut where an
 * encounter begins or a site is entered; an encounter with its rewards; a place reached; a squad's
 * news; a private line.
 */
export function bundlesOf(context: QueryContext, lines: Line[]): Bundle[] {
  const { rows, finder } = context
  const [rewarderOf, arrivalsOf] = [rewarderIn(context), arrivalsIn(context)]
  const isNoise = noiseIn(context)
  const untold = new Map(lines.map((line) => [line.id, line]))
  const bundles = new Map<string, Bundle>()
  /** By a group's day, its last encounter or site so far. One that is told still counts, so ids stay. */
  const lastCut = new Map<string, string>()
  const seen = new Map<string, number>()
  /** When each block begins in the story. A night does so on its eve, long before its entry. */
  const starts = new Map<string, number>()
  let ending: Line | undefined
  const dayKey = (line: Line, at = line.at) => `${line.groupId ?? PARTY_ID}/${dayOf(at)}`
  const partyIds = partyIdsOf(context)
  const isParty = ({ groupId }: Line) => !groupId || partyIds.has(groupId)

  function homeOf(line: Line): Bundle {
    const name = readerOf(context, line)
    const reader = name && { name, ...(line.heroId && { id: line.heroId }) }
    if (reader) return { ...bundleOf('aside', line.id), reader }
    if (!isParty(line)) return bundleOf('squad', line.groupId ?? '')
    const encounterId = line.encounterId ?? rewarderOf(line, ending)
    if (encounterId && rows.find(encounters, encounterId)) return bundleOf('fight', encounterId)
    const own = dayAt(line, line.entry.kind === 'quietDays' ? eveOf(line) : line.at)
    return own.resumes || bundles.has(own.id) ? own : dayAt(line, eveOf(line))
  }
  function dayAt(line: Line, at: number): Bundle {
    const after = lastCut.get(dayKey(line, at))
    const id = ['day', dayKey(line, at), after].filter(Boolean).join('/')
    return { ...bundleOf('day', line.groupId ?? PARTY_ID), id, at, resumes: after !== undefined }
  }
  function kept(bundle: Bundle, line: Line): Bundle {
    const first = bundles.get(bundle.id)
    if (first) return first
    const { id, at = line.at, resumes } = bundle
    const day = dayKey(line, at)
    const cutAt = resumes ? seen.get(`${day}/${lastCut.get(day)}`) : undefined
    starts.set(id, Math.max(at, cutAt ?? at))
    bundles.set(id, bundle)
    return bundle
  }

  const days = lines.flatMap((line) => [dayOf(eveOf(line)), dayOf(line.at)])
  const all = finder.posts
    .amongEncounters([...untold.keys()], days)
    .map((id) => untold.get(id) ?? rows.get(chronicle, id))
  for (const line of withQuietDaysFirst(all, isParty)) {
    // A place is described before its rooms are.
    const cut = line.encounterId ?? (line.entry.kind === 'roomEntered' && line.site)
    const sighting = `${dayKey(line)}/${cut}`
    if (cut && !seen.has(sighting)) {
      seen.set(sighting, line.at)
      lastCut.set(dayKey(line), cut)
    }
    if (line.entry.kind === 'encounterClosed' && isParty(line)) ending = line
    if (!untold.has(line.id) || isImplied(line.entry)) continue
    const home = homeOf(line)
    if (!isNoise(line.entry, home.kind)) kept(home, line).lines.push(line)
    if (isParty(line)) for (const place of arrivalsOf(line)) kept(place, line)
  }
  const startOf = ({ id }: Bundle) => starts.get(id) ?? 0
  return [...bundles.values()]
    .filter((bundle) => !isCalledOff(bundle))
    .sort((a, b) => startOf(a) - startOf(b))
}

const OUTLINE: Entry['kind'][] = [
  'note',
  'entered',
  'arrived',
  'scouted',
  'met',
  'lost',
  'skirmish',
  'deadline',
  'roomEntered',
  'siteLeft',
  'quest',
  'rumour',
  'holdingSeen',
  'siegeLaid',
  'siegeLifted',
  'holdingTaken',
  'encounter',
  'fightBegan',
  'encounterClosed',
  'encounterReopened',
]

/** A block without its details: where they went, whom they met, how it ended and what it gave. */
export const briefOf = (bundle: Bundle): Bundle => ({
  ...bundle,
  lines: bundle.lines.filter(({ entry }) => OUTLINE.includes(entry.kind) || isReward(entry)),
})
