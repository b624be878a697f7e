import type { Stop } from '@api/clock'

/** The next stretch of a group's time: one hex of its march, or a part of its rest. */
export interface Undertaking {
  minutes: number
  /** Accounts for the time that it has run, all of it or the part before the clock stopped. */
  pass(minutes: number): void
  finish(): Stop[]
}

/** Whether event dice are rolled. A forecast goes without. */
export type Luck = 'rolled' | 'quiet'
