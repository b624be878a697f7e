import type { HouseRule } from '../../house-rule'

export const MONEY_RULES = {} as const satisfies Record<string, HouseRule>
