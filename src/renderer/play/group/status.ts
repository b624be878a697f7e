import type { GroupKind, GroupView } from '@api/play/group'
import { useCampaign } from '@renderer/base/campaign/store'
import { translator } from '@renderer/i18n'
import { groupName, spotName } from '@wording/base/names'
import { t } from './texts'

export const GROUP_TONES: Record<GroupKind, string> = {
  party: 'warn',
  squad: 'ally',
  enemy: 'bad',
  neutral: 'quiet',
}

function doing({ heldBy, camp, order, destination, progress }: GroupView): string {
  if (heldBy) return t('held')
  if (camp) return t('camped', { time: translator.duration(camp.minutesLeft) })
  if (!order) return t('holding')
  const { task } = order
  if (task.kind === 'follow') {
    const leader = useCampaign().groups.find(({ id }) => id === task.targetId)
    return t('doing.follow', { to: leader ? groupName(translator, leader) : '' })
  }
  if (task.kind === 'salvage' && !destination) {
    return t('salvaging', { time: translator.duration(task.minutes - progress) })
  }
  const kind = task.kind === 'passage' ? 'march' : task.kind
  return t(`doing.${kind}`, { to: destination ? spotName(destination) : '' })
}

export const whereabouts = (group: GroupView): string =>
  group.at ? `${spotName(group.at)} · ${doing(group)}` : t('nowhere')
