import { HOUR } from '../calendar/time'
import { shiftFatigue, type Fatigue } from '../travel/fatigue'
import type { RestKind } from '../travel/rest'
import type { Hero, RefreshRule, State } from './hero'
import type { Rules } from './house-rules'

export interface Rest {
  kind: RestKind
  /** The GM may keep spells and charges from a party that rests after every fight. */
  withholdRefresh: boolean
}

/** Without food the time passes and nothing is gained. */
export function fatigueAfterRest(
  fatigue: Fatigue,
  kind: RestKind,
  fed: boolean,
  rules: Rules,
): Fatigue {
  if (!fed) return fatigue
  const clears = kind === 'long' ? rules.longRestClears : rules.restClears
  return shiftFatigue(fatigue, clears === 'oneLevel' ? -1 : -2)
}

export function afterRest({ build, state }: Hero, rest: Rest, fed: boolean, rules: Rules): State {
  if (!fed) return state
  const refreshOf = (pool: string): RefreshRule =>
    pool === 'mythic'
      ? build.mythicRefresh
      : (build.counters.find(({ id }) => pool === `counter/${id}`)?.refresh ?? 'rest')
  const refreshes = (rule: RefreshRule) =>
    !rest.withholdRefresh && (rule === 'rest' || (rule === 'longRest' && rest.kind === 'long'))
  const stillUsed = Object.entries(state.used).filter(([pool]) => !refreshes(refreshOf(pool)))
  return {
    ...state,
    damage: 0,
    fatigue: fatigueAfterRest(state.fatigue, rest.kind, fed, rules),
    used: Object.fromEntries(stillUsed),
  }
}

/** Measured from start to start, so that a 16-hour ride between two nights is no abuse. */
export const isTooSoon = (now: number, lastRestBegan: number | null, rules: Rules): boolean =>
  lastRestBegan !== null && now - lastRestBegan < rules.restWarningHours * HOUR
