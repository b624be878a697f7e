import type { MONEY_RULES } from '@rules/crusade/house-rules/money'
import type { RuleText } from '@wording/base/rulebook'

export const MONEY_RULE_TEXTS = {} satisfies Record<keyof typeof MONEY_RULES, RuleText>
