import type { AutoBattleView } from '@api/gekokujo/auto-battle'
import type { EncounterView } from '@api/play/encounter'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'

/** The ledger of an encounter that is a rated fight of the party. */
export function useBattle(encounter: () => EncounterView) {
  return useQuery('autoBattle.get', () => {
    const { id, isParty, kind, rating } = encounter()
    return useCampaign().system === 'gekokujo' && isParty && kind === 'fight' && rating
      ? { encounterId: id }
      : undefined
  }).data
}

export const awaitedIn = ({ fighters, won }: AutoBattleView): string[] =>
  fighters.filter(({ answered, hp }) => !won && !answered && hp.value > 0).map(({ name }) => name)
