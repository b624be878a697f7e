import type { HouseRule } from '../../house-rule'

export const HOLDING_RULES = {} as const satisfies Record<string, HouseRule>
