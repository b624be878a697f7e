import type { HouseRule, Settings } from '@rules/house-rule'
import type { HouseRuleName } from '@rules/systems'
import type { Phrase, Phrasebook } from './phrase'
import type { Reference, Topic } from './reference'

export interface RuleText {
  /** The page of the reference that lists the rule. */
  topic: Topic
  name: Phrase
  /** What the game's text says, and what we assume. */
  why: Phrase
}

/** All that a table of house rules needs worded. */
export interface HouseRuleTexts<Table extends Record<string, HouseRule>> {
  sections: Phrasebook<Table[keyof Table]['section']>
  options: Phrasebook<Extract<Settings<Table>[keyof Table], string>>
  rules: Record<keyof Table, RuleText>
}

export interface WordedRule extends RuleText {
  key: HouseRuleName
  rule: HouseRule
  section: Phrase
}

/** What the GM reads of a game. It is long, so the window loads it only when it is asked for. */
export interface Rulebook {
  reference: Reference
  houseRules: WordedRule[]
  optionNames: Phrasebook
}

export function houseRulesOf<Table extends Record<string, HouseRule>>(
  table: Table,
  { sections, rules }: HouseRuleTexts<Table>,
): WordedRule[] {
  return Object.entries(table).map(([key, rule]) => ({
    key: key as HouseRuleName,
    rule,
    section: sections[rule.section as keyof typeof sections],
    ...rules[key as keyof Table],
  }))
}
