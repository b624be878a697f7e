import type { HouseRule } from '../../house-rule'

const ours = { section: 'crusade', basis: 'house' } as const

export const DAY_RULES = {
  dailyLife: { ...ours, default: false, onInWindow: true },
  foodWarningDays: { ...ours, default: 3, min: 0, max: 99 },
  hunger: { ...ours, default: false, onInWindow: true },
  hungerAfter: { ...ours, default: 3, min: 1, max: 99 },
  hungerPercent: { ...ours, default: 5, min: 1, max: 100 },
  dawnCount: { ...ours, default: false, onInWindow: true },
  weather: { ...ours, default: false, onInWindow: true },
} as const satisfies Record<string, HouseRule>
