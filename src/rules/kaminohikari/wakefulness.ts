import { DAY, HOUR } from '../calendar/time'
import type { State } from './character'

const FULL_SLEEP = 8 * HOUR
export const WAKING_NEED = 4
const BETWEEN_ROLLS = 2 * HOUR

export const daysAwake = ({ awake }: State): number => Math.floor(awake / DAY)

/** The minutes awake at which the first roll to stay awake is made. */
export const firstRollAt = (earth: number): number => earth * DAY + BETWEEN_ROLLS

export const isRollDue = (awake: number, earth: number): boolean =>
  awake >= firstRollAt(earth) && awake % BETWEEN_ROLLS === 0

/** Minutes until the penalty grows, a roll falls due, or a sleep is complete. */
export function untilChange({ awake, slept }: State, earth: number, isSleeping: boolean): number {
  if (isSleeping) return slept < FULL_SLEEP ? FULL_SLEEP - slept : Infinity
  const period = awake < earth * DAY ? DAY : BETWEEN_ROLLS
  return period - (awake % period)
}

export const untilRested = ({ slept }: State): number => Math.max(1, FULL_SLEEP - slept)

/**
 * Only an unbroken full sleep clears anything, and then it clears it all. It also makes up for blood
 * loss that has come to no wound.
 */
export function afterTime(state: State, minutes: number, isSleeping: boolean): State {
  if (!isSleeping) return { ...state, awake: state.awake + (state.dying ? 0 : minutes), slept: 0 }
  const slept = state.slept + minutes
  if (slept < FULL_SLEEP) return { ...state, slept }
  const isStillLow = state.bleeds.length > 0 || state.wounds.some((wound) => wound.ofBloodLoss)
  return { ...state, awake: 0, slept, bloodLoss: isStillLow ? state.bloodLoss : 0 }
}

export const isRested = ({ slept }: State): boolean => slept >= FULL_SLEEP
