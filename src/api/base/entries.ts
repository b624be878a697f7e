import type { Register } from './register'

/** A hex as it was called at the time. */
export interface Spot {
  label: string
  place: string | null
}

export interface EventRoll {
  face: number
  eventFrom: number
}

export interface Change<Value> {
  before: Value
  after: Value
}

/** Entries hold names as they were, so the past reads the same after a rename or a deletion. */
type Entries = Register['entries']

export type EntryKind = keyof Entries
export type Entry<Kind extends EntryKind = EntryKind> = {
  [K in Kind]: {
    kind: K
    /** Which of those it names fight against the party. Their numbers are not for the players. */
    foes?: string[]
  } & Entries[K]
}[Kind]
