import type { HouseRule } from '../../house-rule'

const OURS = { section: 'crusade', basis: 'house' } as const

export const HOLDING_RULES = {
  holdingsAreSafe: { ...OURS, default: true },
  assaultEvery: { ...OURS, default: 3, min: 0, max: 365 },
  garrisonBreaksAt: { ...OURS, default: 50, min: 0, max: 100 },
  stopsForSieges: { ...OURS, default: true },
} as const satisfies Record<string, HouseRule>
