import { DAY_RULES } from './days'
import { HOLDING_RULES } from './holdings'
import { MONEY_RULES } from './money'
import { SQUAD_RULES } from './squads'

/** Neither text has any of these, and both games get them all. */
export const CRUSADE_RULES = { ...DAY_RULES, ...SQUAD_RULES, ...HOLDING_RULES, ...MONEY_RULES }
