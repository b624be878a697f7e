import type { SQUAD_RULES } from '@rules/crusade/house-rules/squads'
import type { RuleText } from '@wording/base/rulebook'

export const SQUAD_RULE_TEXTS = {} satisfies Record<keyof typeof SQUAD_RULES, RuleText>
