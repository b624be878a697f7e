import type { View } from '../../campaign/context'
import type { Row } from '../../store/rows'
import { defaultRulesOf, type CampaignRules } from '@rules/systems'
import { campaigns } from '../../store/schema'
import { refuse } from '@api/errors'
import { systemOf } from '@api/index'
import type { Language } from '@api/fields'
import { Dates } from '@wording/dates'
import { Voice } from '@wording/voice'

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

export interface Teller {
  voice: Voice
  dates: Dates
}

export function tellerOf(view: View, language: Language): Teller {
  const { system, calendar } = campaignOf(view)
  const voice = new Voice(
    () => language,
    () => system,
  )
  return { voice, dates: new Dates(voice, () => calendar) }
}
