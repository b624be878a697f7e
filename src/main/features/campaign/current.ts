import type { View } from '../../campaign/context'
import { campaigns } from '../../store/schema'

export const CAMPAIGN_ID = 'campaign'

export const campaignOf = ({ rows }: View) => rows.get(campaigns, CAMPAIGN_ID)
export const rulesOf = (view: View) => campaignOf(view).rules
export const nowOf = (view: View) => campaignOf(view).now
