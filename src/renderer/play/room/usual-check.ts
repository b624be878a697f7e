import type { Check } from '@api/play/room'
import { useGame } from '../game'
import { t } from './texts'

export function useUsualCheck(): () => Check {
  const { usualDifficulty: difficulty } = useGame()
  return () => ({ skill: t('usualSkill'), difficulty })
}
