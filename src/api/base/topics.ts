import type { EntryKind } from './entries'

export const TOPICS = ['story', 'travel', 'fights', 'heroes', 'things'] as const

export type Topic = (typeof TOPICS)[number]

/** The GM's own bookkeeping, which can never be shown to the players. */
export const GM_ONLY_KINDS: readonly EntryKind[] = [
  'proposed',
  'campWatch',
  'clockSet',
  'overridden',
]
