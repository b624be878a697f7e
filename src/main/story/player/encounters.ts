import type { Entry, EntryKind } from '@api/base/entries'
import type { Outcome } from '@api/play/encounter'
import type { View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { chronicle, encounters } from '@main/store/schema'
import { openEntry } from './entries'

type Encounter = Row<typeof encounters>

const NAMING: EntryKind[] = [
  'encounter',
  'fightBegan',
  'rerated',
  'encounterClosed',
  'encounterReopened',
]

const openEntriesOf = ({ rows, game }: View, encounterId: string): Entry[] =>
  rows.list(chronicle, { encounterId }).flatMap((line) => openEntry(game, line) ?? [])

/** The party is in it, and the GM has not hidden all that was written of it. */
export const isKnownEncounter = (view: View, { id, isParty, proposed }: Encounter): boolean =>
  isParty && !proposed && view.rows.count(chronicle, { encounterId: id, secret: false }) > 0

/** An encounter's name and rating, as far as its open entries give them. */
export function knownFactsOf(view: View, { id, title }: Encounter) {
  const entries = openEntriesOf(view, id)
  const ratings = entries.flatMap((entry) => {
    if (entry.kind === 'rerated') return [entry.rating.after]
    return 'rating' in entry ? [entry.rating] : []
  })
  return {
    title: entries.some(({ kind }) => NAMING.includes(kind)) ? title : '',
    rating: ratings.at(-1) ?? null,
  }
}

/** `null` while it goes on, and while its end is the GM's secret. */
export const knownOutcomeOf = (view: View, { id, outcome }: Encounter): Outcome | null =>
  openEntriesOf(view, id).some(
    (entry) => entry.kind === 'encounterClosed' && entry.outcome === outcome,
  )
    ? outcome
    : null

/**
 * Opens entries for the players. Experience, treasure and wear give an encounter's name as their
 * reason, and lose it while that name is hidden.
 */
export function entryOpener(view: View, open = openEntry) {
  const { game } = view
  let byTitle: Map<string, Encounter[]> | undefined
  return (line: { at: number; secret: boolean; entry: Entry }): Entry | null => {
    const entry = open(game, line)
    if (!entry || !('reason' in entry) || !entry.reason) return entry
    byTitle ??= Map.groupBy(view.rows.list(encounters), ({ title }) => title)
    const source = byTitle.get(entry.reason)?.findLast(({ at }) => at <= line.at)
    return source && !knownFactsOf(view, source).title ? { ...entry, reason: '' } : entry
  }
}
