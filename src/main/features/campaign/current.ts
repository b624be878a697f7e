import type { View } from '../../campaign/context'
import { campaigns } from '../../store/schema'
import { refuse } from '@api/errors'
import { systemOf } from '@api/index'
import type { Language } from '@api/fields'
import { Dates } from '@wording/dates'
import { Voice } from '@wording/voice'

export const CAMPAIGN_ID = 'campaign'

export const campaignOf = ({ rows }: View) => rows.get(campaigns, CAMPAIGN_ID)
export const rulesOf = (view: View) => campaignOf(view).rules
export const nowOf = (view: View) => campaignOf(view).now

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
