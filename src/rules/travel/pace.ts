import { HOUR } from '../calendar/time'
import type { TravelRules } from './house-rules'

export const TRAVEL_MODES = ['riding', 'walking'] as const
export type TravelMode = (typeof TRAVEL_MODES)[number]

export interface Going {
  /** `null` takes the campaign's usual time for a hex. */
  hours: number | null
  passable: boolean
}

export const OPEN_GROUND: Going = { hours: null, passable: true }

/** The minutes that entering a hex takes. A road makes any ground level, and bridges the rest. */
export function minutesToEnter(
  going: Going,
  byRoad: boolean,
  mode: TravelMode,
  rules: TravelRules,
): number {
  const across = going.passable ? (going.hours ?? rules.hexHours) : Infinity
  const hours = byRoad && rules.roadsLevelGround ? Math.min(across, rules.hexHours) : across
  const slowdown = mode === 'walking' ? rules.walkingHexHours / rules.hexHours : 1
  return Math.max(1, Math.round(hours * slowdown * HOUR))
}
