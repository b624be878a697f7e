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
export function rulesOf({ rows }: View): CampaignRules {
  const { system, rules: stored } = rows.get(campaigns, CAMPAIGN_ID)
  let rules = completed.get(stored)
  if (!rules) completed.set(stored, (rules = { ...defaultRulesOf(system), ...stored }))
  return rules
}

export const campaignOf = (view: View): Row<typeof campaigns> => ({
  ...view.rows.get(campaigns, CAMPAIGN_ID),
  rules: rulesOf(view),
})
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
