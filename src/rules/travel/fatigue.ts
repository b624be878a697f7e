import { clamp } from '../arithmetic'
import { toNumber, ZERO, type Fraction } from '../fraction'

export const FATIGUE_LEVELS = ['fresh', 'fatigued', 'exhausted'] as const

export type FatigueLevel = (typeof FATIGUE_LEVELS)[number]

export interface Fatigue {
  level: FatigueLevel
  /** The share of the way to the next level. A share, because the load may change on the way. */
  progress: Fraction
}

export const FRESH: Fatigue = { level: 'fresh', progress: ZERO }

export const rankOf = (level: FatigueLevel): number => FATIGUE_LEVELS.indexOf(level)

export const isRested = ({ level, progress }: Fatigue): boolean =>
  level === 'fresh' && progress[0] === 0

export function worseOf(a: Fatigue, b: Fatigue): Fatigue {
  const depth = ({ level, progress }: Fatigue) => rankOf(level) + toNumber(progress)
  return depth(a) >= depth(b) ? a : b
}

/** Moves by whole levels; the way to the next one starts anew. */
export function shiftFatigue({ level }: Fatigue, levels: number): Fatigue {
  return { level: FATIGUE_LEVELS[clamp(rankOf(level) + levels, 0, 2)] ?? level, progress: ZERO }
}

/** A fatigue clock in hours, as the GM reads it. */
export interface FatigueClock {
  level: FatigueLevel
  /** Hours moved at this level, at the present load, and the hours that the level lasts. */
  hours: number
  lasts: number | null
}
