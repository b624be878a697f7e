import { createSharedComposable } from '@vueuse/core'
import type { Risk } from '@api/play/skirmish'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { groupName } from '@wording/base/names'
import { t } from './texts'

/** One query serves every chip on a screen. */
export const useRisks = createSharedComposable(() => useQuery('squad.risks', {}).data)

export function describeRisk({ defeat, asks, losses, forces }: Risk): string {
  const names = translator.list(forces.map((force) => groupName(translator, force)))
  const figures = {
    defeat: translator.percent(defeat),
    asks: translator.percent(asks),
    losses: translator.number(Math.round(losses * 10) / 10),
  }
  return [t('risk', figures), names && t('inTheWay', { names })].filter(Boolean).join(' ')
}
