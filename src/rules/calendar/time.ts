import { modulo } from '../arithmetic'

// Game time is one integer: minutes since the midnight that starts the campaign's first day.

export const HOUR = 60
export const DAY = 24 * HOUR

/** Days since the first one. */
export const dayOf = (time: number): number => Math.floor(time / DAY)

export function timeOfDay(time: number): { hour: number; minute: number } {
  return { hour: Math.floor(modulo(time, DAY) / HOUR), minute: modulo(time, HOUR) }
}
