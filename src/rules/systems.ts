import type { AllOf } from './merged'
import * as gekokujo from './gekokujo/house-rules'
import { defaultsOf, windowDefaultOf, type HouseRule, type Settings } from './house-rule'
import * as kaminohikari from './kaminohikari/house-rules'

export const SYSTEMS = ['gekokujo', 'kaminohikari'] as const
export type System = (typeof SYSTEMS)[number]

/** A campaign holds the settings of its own game, and only that game's code reads them. */
export type CampaignRules = AllOf<
  { [Game in System]: Settings<(typeof HOUSE_RULES_OF)[Game]> }[System]
>
export type HouseRuleName = keyof CampaignRules

export const HOUSE_RULES_OF = {
  gekokujo: gekokujo.HOUSE_RULES,
  kaminohikari: kaminohikari.HOUSE_RULES,
} satisfies Record<System, Record<string, HouseRule>>

export const defaultRulesOf = (system: System) =>
  defaultsOf(HOUSE_RULES_OF[system]) as CampaignRules

export function windowRulesOf(system: System): CampaignRules {
  const table: Record<string, HouseRule> = HOUSE_RULES_OF[system]
  const settings = Object.entries(table).map(([name, rule]) => [name, windowDefaultOf(rule)])
  return Object.fromEntries(settings) as CampaignRules
}

/** The rules that act unasked, and of which a campaign's stored settings say nothing. */
export const unsettledRules = (system: System, stored: Partial<CampaignRules>) =>
  Object.entries<HouseRule>(HOUSE_RULES_OF[system]).flatMap(([name, rule]) =>
    'onInWindow' in rule && !(name in stored) ? (name as HouseRuleName) : [],
  )
