import type { campaignApi } from '@api/base/campaign'
import { refuse } from '@api/base/errors'
import type { Handlers } from '@main/engine/context'
import { CAMPAIGN_ID, campaignOf, rulesOf } from '@main/engine/current-campaign'
import { campaigns } from '@main/store/schema'
import { hasDate } from '@rules/calendar/calendar'
import { unsettledRules } from '@rules/systems'
import { editRow, overwrite } from '../editing'

export const campaignHandlers: Handlers<typeof campaignApi> = {
  'campaign.get'(view) {
    const { uid, ...campaign } = campaignOf(view)
    return { ...campaign, id: uid }
  },

  'campaign.newRules'({ rows }) {
    const { system, rules } = rows.get(campaigns, CAMPAIGN_ID)
    return unsettledRules(system, rules)
  },

  'campaign.rename': (context, changes) =>
    editRow(context, campaigns, { id: CAMPAIGN_ID, changes }),

  'campaign.setRules'(context, { changes }) {
    if (Object.keys(changes).some((name) => !(name in rulesOf(context)))) refuse('otherGame')
    overwrite(context, rulesOf(context), changes)
    const rules = { ...context.rows.get(campaigns, CAMPAIGN_ID).rules, ...changes }
    context.rows.update(campaigns, CAMPAIGN_ID, { rules })
  },

  'campaign.setCalendar'(context, { changes }) {
    const changed = overwrite(context, campaignOf(context).calendar, changes)
    const { months, epoch, weekStart, leapMonth } = changed
    if (!hasDate(changed, epoch)) refuse('noSuchDate', { ...epoch })
    // These two only anchor a count, so a shorter year moves them and refuses nothing.
    const calendar = {
      ...changed,
      leapMonth: Math.min(leapMonth, months.length),
      weekStart: hasDate(changed, weekStart) ? weekStart : epoch,
    }
    context.rows.update(campaigns, CAMPAIGN_ID, { calendar })
  },
}
