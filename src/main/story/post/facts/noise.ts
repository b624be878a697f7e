import type { Entry, EntryKind } from '@api/base/entries'
import type { Fact } from '@api/story/desk'
import type { View } from '@main/engine/context'

const SETTING_UP: EntryKind[] = ['heroStatus', 'placed']

/** Setting up and correcting are not events, and a squad's sleep and meals are its own affair. */
export function noiseIn({ translatorFor }: View) {
  const kinds = new Set([...SETTING_UP, ...translatorFor('en').vocabulary.voice.noise])
  return (entry: Entry, home: Fact['kind']): boolean => {
    if (entry.kind === 'squadRested') return entry.fed
    if (entry.kind === 'mustered') return !entry.returned
    if (entry.kind === 'quietDays') return home === 'squad' && entry.fed
    if (entry.kind === 'purse') return !entry.reason
    if (entry.kind === 'tired') return home === 'squad'
    if (entry.kind === 'holdingStores') return !entry.reason && !entry.group
    if (entry.kind !== 'stores') return kinds.has(entry.kind)
    return !entry.reason && (home === 'squad' || (home === 'day' && entry.change.before === 0))
  }
}

/** An encounter that was cancelled before anyone was told of it. */
export function isCalledOff({ kind, lines }: { kind: Fact['kind']; lines: { entry: Entry }[] }) {
  const entries = lines.map(({ entry }) => entry)
  const ending = entries.findLast((entry) => /^encounter(Closed|Reopened)$/.test(entry.kind))
  return (
    kind === 'fight' &&
    entries.some((entry) => entry.kind === 'encounter') &&
    ending?.kind === 'encounterClosed' &&
    ending.outcome === 'cancelled'
  )
}
