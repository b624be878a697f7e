import type { HouseRule } from '../../house-rule'

const ours = { section: 'crusade', basis: 'house' } as const

export const MONEY_RULES = {
  resalePercent: { ...ours, default: 50, min: 0, max: 100 },
  feePerLevel: { ...ours, default: 10, min: 0, max: 100_000 },
  materialPrice: { ...ours, default: 5, min: 0, max: 100_000 },
  shopsRestock: { ...ours, default: false, onInWindow: true },
} as const satisfies Record<string, HouseRule>
