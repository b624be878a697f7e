import { systemOf } from '@api/app'
import { refuse } from '@api/base/errors'
import type { Language } from '@api/base/fields'
import type { View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { campaigns } from '@main/store/schema'
import { defaultRulesOf, type CampaignRules } from '@rules/systems'
import { translatorFor } from '@wording/app'
import { Dates } from '@wording/base/dates'
import type { Translator } from '@wording/base/translator'

export const CAMPAIGN_ID = 'campaign'

const completed = new WeakMap<object, CampaignRules>()

/** A house rule that is newer than the campaign has its default until the GM sets it. */
export function campaignOf({ rows }: View): Row<typeof campaigns> {
  const campaign = rows.get(campaigns, CAMPAIGN_ID)
  const { system, rules: stored } = campaign
  const rules = completed.get(stored) ?? { ...defaultRulesOf(system), ...stored }
  completed.set(stored, rules)
  return { ...campaign, rules }
}
export const rulesOf = (view: View) => campaignOf(view).rules
export const nowOf = (view: View) => view.rows.get(campaigns, CAMPAIGN_ID).now

/** One game's commands and queries would misread the other's sheets. */
export function requireOwnGame(view: View, name: string): void {
  const system = systemOf(name)
  if (system && system !== campaignOf(view).system) refuse('otherGame')
}

export interface Formatters {
  translator: Translator
  dates: Dates
}

export function formattersOf(view: View, language: Language): Formatters {
  const { system, calendar } = campaignOf(view)
  const translator = translatorFor(
    () => language,
    () => system,
  )
  return { translator, dates: new Dates(translator, () => calendar) }
}
