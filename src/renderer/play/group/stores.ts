import { computed } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { useGame } from '../game'

/** What a party carries in this campaign. */
export function useStores() {
  const [campaign, game] = [useCampaign(), useGame()]
  return computed(() => game.stores(campaign.rules))
}
