import { clamp } from '../arithmetic'
import { HOUR } from '../calendar/time'
import {
  add,
  fraction,
  isNegative,
  multiply,
  ONE,
  subtract,
  toNumber,
  ZERO,
  type Fraction,
} from '../fraction'
import type { TravelMode } from '../travel/pace'
import type { Rules } from './house-rules'

export const FATIGUE_LEVELS = ['fresh', 'fatigued', 'exhausted'] as const
export type FatigueLevel = (typeof FATIGUE_LEVELS)[number]

/** `double` is more than twice the hero's capacity. */
export type Load = 'normal' | 'overloaded' | 'double'

export interface Fatigue {
  level: FatigueLevel
  /** The share of the way to the next level. A share, because the load may change on the way. */
  progress: Fraction
}

export const FRESH: Fatigue = { level: 'fresh', progress: ZERO }

/** The hours of movement that each level lasts. */
export interface Stamina {
  fresh: number
  fatigued: number
}

export function staminaOf(load: Load, mode: TravelMode, rules: Rules): Stamina {
  if (load === 'double') return { fresh: 4, fatigued: 4 }
  if (mode === 'riding') {
    return load === 'normal'
      ? { fresh: 20, fatigued: 8 }
      : { fresh: rules.overloadedTiresAfter, fatigued: 4 }
  }
  return load === 'normal'
    ? { fresh: rules.walkingTiresAfter, fatigued: rules.walkingExhaustsAfter }
    : { fresh: rules.walkingOverloadedTiresAfter, fatigued: rules.walkingOverloadedExhaustsAfter }
}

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

/**
 * Time left over after a level is reached carries into the next, as time. Stamina is asked for
 * each level, since fatigue can lower capacity and so change the load.
 */
export function afterMoving(
  start: Fatigue,
  minutes: number,
  staminaAt: (level: FatigueLevel) => Stamina,
): Fatigue {
  let fatigue = start
  let left = fraction(minutes)
  while (fatigue.level !== 'exhausted') {
    const lasts = staminaAt(fatigue.level)[fatigue.level] * HOUR
    const beyond = subtract(left, multiply(subtract(ONE, fatigue.progress), fraction(lasts)))
    if (isNegative(beyond)) {
      return { ...fatigue, progress: add(fatigue.progress, multiply(left, fraction(1, lasts))) }
    }
    fatigue = shiftFatigue(fatigue, 1)
    left = beyond
  }
  return fatigue
}

/** A fatigue clock in hours, as the GM reads it. */
export interface FatigueClock {
  level: FatigueLevel
  /** Hours moved at this level, at the present load, and the hours that the level lasts. */
  hours: number
  lasts: number | null
}

export function clockOf({ level, progress }: Fatigue, stamina: Stamina): FatigueClock {
  if (level === 'exhausted') return { level, hours: 0, lasts: null }
  const lasts = stamina[level]
  return { level, hours: toNumber(multiply(progress, fraction(lasts))), lasts }
}

export const fatigueAt = (level: FatigueLevel, hours: number, stamina: Stamina): Fatigue => ({
  level,
  progress: level === 'exhausted' ? ZERO : fraction(hours, stamina[level]),
})
