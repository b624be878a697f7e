import type { DAY_RULES } from '@rules/crusade/house-rules/days'
import type { RuleText } from '@wording/base/rulebook'

export const DAY_RULE_TEXTS = {
  dailyLife: {
    topic: 'travel',
    name: ['Idle groups sleep and eat', 'Группы без дела спят и едят'],
    why: [
      'A party or a squad that stands idle takes a normal rest by itself, 24 hours after its last one ended, and eats as for any rest.',
      'Партия или отряд без дела сами встают на обычный отдых через 24 часа после конца прошлого и едят, как на любом привале.',
    ],
  },
} satisfies Record<keyof typeof DAY_RULES, RuleText>
