import type { campaignApi } from '@api/campaign'
import type { Handlers } from '../../campaign/context'
import { campaigns } from '../../store/schema'
import { editRow, overwrite } from '../editing'
import { CAMPAIGN_ID, campaignOf, rulesOf } from './current'

export const campaignHandlers: Handlers<typeof campaignApi> = {
  'campaign.get'(view) {
    const { uid, ...campaign } = campaignOf(view)
    return { ...campaign, id: uid }
  },

  'campaign.rename': (context, changes) =>
    editRow(context, campaigns, { id: CAMPAIGN_ID, changes }),

  'campaign.setRules'(context, { changes }) {
    const rules = overwrite(context, rulesOf(context), changes)
    context.rows.update(campaigns, CAMPAIGN_ID, { rules })
  },
}
