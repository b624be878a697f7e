import { HOUR } from '../calendar/time'
import { add, fraction, isNegative, multiply, ONE, subtract, toNumber, ZERO } from '../fraction'
import { shiftFatigue, type Fatigue, type FatigueClock, type FatigueLevel } from '../travel/fatigue'
import type { TravelMode } from '../travel/pace'
import type { Rules } from './house-rules'

/** `double` is more than twice the hero's capacity. */
export type Load = 'normal' | 'overloaded' | 'double'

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

/** The whole minutes of movement that bring the next level. */
export function minutesToTire({ level, progress }: Fatigue, stamina: Stamina): number {
  if (level === 'exhausted') return Infinity
  const left = multiply(subtract(ONE, progress), fraction(stamina[level] * HOUR))
  return Math.max(1, Math.ceil(toNumber(left)))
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
