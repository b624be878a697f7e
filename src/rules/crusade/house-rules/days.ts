import type { HouseRule } from '../../house-rule'

export const DAY_RULES = {
  dailyLife: { section: 'crusade', basis: 'house', default: false, onInWindow: true },
} as const satisfies Record<string, HouseRule>
