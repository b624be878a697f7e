import type { Stop } from '@api/play/clock'
import type { Hex } from '@rules/hex/grid'

/** The next stretch of a group's time: one hex of its march, its work, or a part of its rest. */
export interface Activity {
  minutes: number
  /** The hex that it ends in, if that is another. */
  towards?: Hex
  /** For the part of a hex that ends before the hex does: the minutes of all that is left of it. */
  wholeMinutes?: number
  /** Accounts for the time that it has run, all of it or the part before the clock stopped. */
  pass(minutes: number): void
  finish(): Stop[]
}

export const atOnce = (finish: () => Stop[]): Activity => ({
  minutes: 0,
  pass: () => undefined,
  finish,
})
