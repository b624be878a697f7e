import { HOUR } from '../calendar/time'
import type { TravelRules } from './house-rules'

export const TRAVEL_MODES = ['riding', 'walking'] as const
export type TravelMode = (typeof TRAVEL_MODES)[number]

export interface Going {
  /** `null` takes the usual time for a hex. */
  hours: number | null
  passable: boolean
}

export const OPEN_GROUND: Going = { hours: null, passable: true }

export interface Traveller {
  mode: TravelMode
  /** Its own hours for a level hex; `null` takes those of its mode. */
  hexHours: number | null
}

/** How one member of a group travels. */
export const modeOf = (group: { mode: TravelMode; walkerIds: string[] }, id: string): TravelMode =>
  group.walkerIds.includes(id) ? 'walking' : group.mode

/** Riders with someone on foot among them keep to the slower of the two paces. */
export const withWalkers = ({ mode, hexHours }: Traveller, rules: TravelRules): Traveller => ({
  mode,
  hexHours: Math.max(hexHours ?? rules.hexHours, rules.walkingHexHours),
})

/** How many times slower than a rider a group is. */
export function slownessOf({ mode, hexHours }: Traveller, rules: TravelRules): number {
  return (
    (hexHours ?? (mode === 'walking' ? rules.walkingHexHours : rules.hexHours)) / rules.hexHours
  )
}

/**
 * A rider's hours over a terrain. A road makes any ground level, and bridges the rest. On a map
 * with hours of its own for a level hex, every terrain's change in proportion.
 */
export function hoursAcross(
  going: Going,
  byRoad: boolean,
  mapHours: number | null,
  rules: TravelRules,
): number {
  const across = going.passable ? (going.hours ?? rules.hexHours) : Infinity
  const hours = byRoad && rules.roadsLevelGround ? Math.min(across, rules.hexHours) : across
  return (hours * (mapHours ?? rules.hexHours)) / rules.hexHours
}

export const wholeMinutes = (hours: number): number => Math.max(1, Math.round(hours * HOUR))
