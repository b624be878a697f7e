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

/** Only an unbroken full sleep clears anything, and then it clears it all. */
export function afterTime(state: State, minutes: number, isSleeping: boolean): State {
  if (!isSleeping) return { ...state, awake: state.awake + minutes, slept: 0 }
  const slept = state.slept + minutes
  if (slept < FULL_SLEEP) return { ...state, slept }
  const conditions = state.conditions.filter(({ kind }) => kind !== 'tired' && kind !== 'asleep')
  return { ...state, awake: 0, slept, conditions }
}
