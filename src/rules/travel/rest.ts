import { HOUR } from '../calendar/time'

export const REST_KINDS = ['normal', 'long'] as const

export type RestKind = (typeof REST_KINDS)[number]

export const REST_MINUTES: Record<RestKind, number> = { normal: 8 * HOUR, long: 24 * HOUR }

export interface Stores {
  rations: number
  /** Portions brought in by hunting. Like all foraged food, they need the mixture. */
  game: number
  /** Purifying mixture, in grams. */
  mixture: number
}

/** `foraged` is a Survival check that succeeded, the hero's own or a companion's. */
export type Meal = 'ration' | 'game' | 'foraged' | 'none'
