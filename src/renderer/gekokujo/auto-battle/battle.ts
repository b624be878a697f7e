import { computed } from 'vue'
import type { AutoBattleView } from '@api/gekokujo/auto-battle'
import type { EncounterView } from '@api/play/encounter'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import type { RatedFightProgress } from '@renderer/play/game'
import { t } from '../texts'

/** The ledger of an encounter that is a rated fight of the party. */
export function useBattle(encounter: () => EncounterView | undefined) {
  return useQuery('autoBattle.get', () => {
    const asked = encounter()
    return asked?.isParty && asked.kind === 'fight' && asked.rating
      ? { encounterId: asked.id }
      : undefined
  }).data
}

export const awaitedIn = ({ fighters, won }: AutoBattleView): string[] =>
  fighters.filter(({ answered, hp }) => !won && !answered && hp.value > 0).map(({ name }) => name)

function progressOf(battle: AutoBattleView): RatedFightProgress {
  const { won, paid, rating, earlierAwards } = battle
  const awaited = awaitedIn(battle)
  const awards = earlierAwards
    .map((award) => `${word('rating', { n: award.rating })} → ${award.xp}`)
    .join(', ')
  return {
    isWon: won,
    summary: [
      t('paid', { paid, rating }),
      ...(awaited.length > 0 ? [t('waitingFor', { names: translator.list(awaited) })] : []),
    ],
    awardHint: awards && t('earlier', { awards }),
  }
}

export function useBattleProgress(encounter: () => EncounterView | undefined) {
  const battle = useBattle(encounter)
  return computed(() => battle.value && progressOf(battle.value))
}
