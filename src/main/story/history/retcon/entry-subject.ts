import type { EntryKind } from '@api/base/entries'
import type { View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import type { chronicle } from '@main/store/schema'

/** At another hex, one of these is another entry. */
const OF_A_HEX: EntryKind[] = ['entered', 'arrived', 'scouted', 'salvaged', 'met', 'blocked']
/** These name their encounter, wherever it takes place and whichever step opens it. */
const OF_AN_ENCOUNTER: EntryKind[] = ['proposed', 'encounter']
const BY_CLOCK: EntryKind[] = [
  'deadline',
  'occasion',
  'effectEnded',
  'skirmish',
  'passedBy',
  'aided',
]
/** The fields that tell two entries of one kind and one step apart. */
const TELLING = [
  'who',
  'bearer',
  'item',
  'store',
  'name',
  'subject',
  'target',
  'observer',
  'other',
  'level',
]

/** What an entry is about, so that it can be known again when its step is played anew. */
export function subjectOfEntry(
  { game, topicOf }: View,
  { entry, groupId, heroId, encounterId, site }: Row<typeof chronicle>,
) {
  const { kind } = entry
  const fields: Record<string, unknown> = { ...entry }
  const idOr = (value: unknown) => (value as { id?: string } | null | undefined)?.id ?? value
  const tired = kind === 'tired' ? entry.who.id : null
  const whose = [kind, groupId, tired ?? heroId, encounterId]
  const isOfHex = OF_A_HEX.includes(kind)
  return {
    whose,
    about: [...whose, isOfHex && site, ...TELLING.map((field) => idOr(fields[field]))],
    /** Whether `about` names it well enough to be sought in every step. */
    isUnique: isOfHex || OF_AN_ENCOUNTER.includes(kind),
    /** Whether time brought it, so that after a retcon another step may be the one to write it. */
    byClock: topicOf(kind) === 'travel' || [...BY_CLOCK, ...game.entries.byClock].includes(kind),
  }
}
