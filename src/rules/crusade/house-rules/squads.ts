import type { HouseRule } from '../../house-rule'

export const SQUAD_RULES = {} as const satisfies Record<string, HouseRule>
