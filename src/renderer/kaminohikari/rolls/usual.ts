import type { CharacterView } from '@api/kaminohikari/sheet'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { word } from '@renderer/i18n'
import { optionsOf } from '@renderer/ui/options'
import type { Attempt } from '@rules/kaminohikari/attempt'
import { STATS, type Stat } from '@rules/kaminohikari/stats'
import { usualAttempt } from '@rules/kaminohikari/usual-attempt'

export const USUAL_NEED = 2

export const statOptions = () => optionsOf(STATS, (stat) => word(`source.${stat}`))

/** A skill's roll starts from what it was last rolled with, and at first from what the sheet implies. */
export function useUsualAttempts() {
  const bases = useRemembered<Partial<Record<string, Stat>>>('skill-bases', {})
  return {
    attemptOf(character: CharacterView, skillId: string | null): Attempt {
      const usual = usualAttempt(character, skillId)
      return { ...usual, basis: (skillId ? bases.value[skillId] : undefined) ?? usual.basis }
    },
    remember({ skillId, basis }: Attempt): void {
      if (skillId) bases.value[skillId] = basis
    },
  }
}
