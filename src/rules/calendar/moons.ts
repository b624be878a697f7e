import { modulo } from '../arithmetic'
import type { Calendar, Moon } from './calendar'

export type Phase = 'full' | 'waning' | 'new' | 'waxing'

export const USUAL_MOON: Moon = { name: null, period: 29.5, fullOn: 10 }

export const moonsOf = ({ moons }: Calendar): Moon[] => moons ?? [USUAL_MOON]

/** It is full on one day of each round and new on one, whatever the fraction in its period. */
export function phaseOf({ period, fullOn }: Moon, day: number): Phase {
  const age = modulo(day - fullOn, period)
  if (age < 1) return 'full'
  if (age < period / 2) return 'waning'
  return age < period / 2 + 1 ? 'new' : 'waxing'
}
