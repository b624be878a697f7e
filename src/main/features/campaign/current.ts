import type { View } from '../../campaign/context'
import { campaigns } from '../../store/schema'
import { refuse } from '@api/errors'
import { systemOf } from '@api/index'

export const CAMPAIGN_ID = 'campaign'

export const campaignOf = ({ rows }: View) => rows.get(campaigns, CAMPAIGN_ID)
export const rulesOf = (view: View) => campaignOf(view).rules
export const nowOf = (view: View) => campaignOf(view).now

/** One game's commands and queries would misread the other's sheets. */
export function requireOwnGame(view: View, name: string): void {
  const system = systemOf(name)
  if (system && system !== campaignOf(view).system) refuse('otherGame')
}
