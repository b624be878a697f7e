import type { GroupKind, GroupView } from '@api/play/group'
import type { Task } from '@api/play/order'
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

const mapName = (mapId: string | null) =>
  useCampaign().maps.find(({ id }) => id === mapId)?.name ?? ''

function doing(group: GroupView): string {
  const { heldBy, camp, order, halted } = group
  if (heldBy) return t('held')
  if (camp) return t('camped', { time: translator.duration(camp.minutesLeft) })
  if (!order) return t('holding')
  const deed = under(order.task, group)
  return halted ? t('halted', { order: deed }) : deed
}

function under(task: Task, { mapId, destination, progress }: GroupView): string {
  if (task.kind === 'follow') {
    const leader = useCampaign().groups.find(({ id }) => id === task.targetId)
    return t('doing.follow', { to: leader ? groupName(translator, leader) : '' })
  }
  if (task.kind === 'salvage' && !destination) {
    return t('salvaging', { time: translator.duration(task.minutes - progress) })
  }
  if (task.kind === 'passage' && task.mapId && task.mapId !== mapId) {
    return t('doing.crossing', { to: mapName(task.mapId) })
  }
  const kind = task.kind === 'passage' ? 'march' : task.kind
  return t(`doing.${kind}`, { to: destination ? spotName(destination) : '' })
}

export function whereabouts(group: GroupView): string {
  if (!group.at) return t('nowhere')
  const map = useCampaign().maps.length > 1 ? `${mapName(group.mapId)} › ` : ''
  return `${map}${spotName(group.at)} · ${doing(group)}`
}
