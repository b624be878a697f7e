import type { campaignApi, CampaignError } from '@api/base/campaign'
import type { Phrasebook } from './phrase'
import type { Steps } from './steps'

export const campaignSteps: Steps<typeof campaignApi> = {
  'campaign.rename': ['Campaign name', 'Название кампании'],
  'campaign.setRules': ['House rule', 'Домашнее правило'],
  'campaign.setCalendar': ['Calendar', 'Календарь'],
}

export const campaignErrors: Phrasebook<CampaignError> = {
  noSuchDate: [
    'The calendar has no day {day} in month {month}. Change that date first.',
    'В месяце {month} нет дня {day}. Сначала измените эту дату.',
  ],
  otherGame: [
    'That belongs to another game, and this campaign does not have it.',
    'Это относится к другой игре, и в этой кампании такого нет.',
  ],
}
