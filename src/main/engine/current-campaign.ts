import type { Language } from '@api/base/fields'
import type { Row } from '@main/store/rows'
import { campaigns } from '@main/store/schema'
import { defaultRulesOf, type CampaignRules } from '@rules/systems'
import { Dates } from '@wording/base/dates'
import type { Translator } from '@wording/base/translator'
import type { View } from './context'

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

export interface Formatters {
  translator: Translator
  dates: Dates
}

export function formattersOf(view: View, language: Language): Formatters {
  const { calendar } = campaignOf(view)
  const translator = view.translatorFor(language)
  return { translator, dates: new Dates(translator, () => calendar) }
}
