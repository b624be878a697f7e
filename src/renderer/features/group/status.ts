import type { GroupView } from '@api/group'
import { spotName } from '@wording/names'
import { voice } from '../../i18n'
import { t } from './texts'

export function whereabouts({ at, heldBy, camp, destination }: GroupView): string {
  if (!at) return t('nowhere')
  const doing = () => {
    if (heldBy) return t('held')
    if (camp) return t('camped', { time: voice.duration(camp.minutesLeft) })
    return destination ? t('marching', { to: spotName(destination) }) : t('holding')
  }
  return `${spotName(at)} · ${doing()}`
}
