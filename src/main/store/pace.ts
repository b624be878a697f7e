import type { Doing } from '@api/base/contract'

/** Whoever waits for the work at hand, on another thread. */
export interface Onlooker {
  wantsToStop(): boolean
  /** `share` is from 0 to 1, where it is known. */
  show(doing: Doing | null, share?: number): void
  /** From here on, Cancel is too late. */
  seal(): void
}

/** No refusal, so that a retcon or a rehearsal, which go on after one, do not take it for theirs. */
export class Cancelled extends Error {}

let onlooker: Onlooker | undefined
let shown: Doing | undefined

/**
 * How work tells its progress and learns of Cancel. A thread does one thing at a time, so nothing
 * is handed down; and every read or write of a row checks, so any handler can be stopped.
 */
export const pace = {
  watched<Value>(by: Onlooker, work: () => Value): Value {
    ;[onlooker, shown] = [by, undefined]
    try {
      return work()
    } finally {
      onlooker = undefined
    }
  },

  check(): void {
    if (onlooker?.wantsToStop()) throw new Cancelled()
  },

  /** The first kind of work to report is the one shown: a retcon, and not the marches within it. */
  report(doing: Doing, share?: number): void {
    if ((shown ??= doing) === doing) onlooker?.show(doing, share)
    pace.check()
  },

  /** Returns whether to go on waiting. */
  waitForLock(): boolean {
    onlooker?.show('lock')
    return !onlooker?.wantsToStop()
  },

  gotLock(): void {
    onlooker?.show(null)
  },

  /** Something has happened that cannot be taken back, so the rest must be seen through. */
  seeThrough(): void {
    onlooker?.seal()
    onlooker = undefined
  },
}
