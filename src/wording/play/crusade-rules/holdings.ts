import type { HOLDING_RULES } from '@rules/crusade/house-rules/holdings'
import type { RuleText } from '@wording/base/rulebook'

export const HOLDING_RULE_TEXTS = {} satisfies Record<keyof typeof HOLDING_RULES, RuleText>
