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
  if (group.headcount === 0 && group.fullHeadcount > 0) return t('wipedOut')
  if (camp) return t('camped', { time: translator.duration(camp.minutesLeft) })
  if (!order) return t(group.siege ?? 'holding')
  const { length: n } = group.queue
  const deed = under(order.task, group) + (n > 0 ? `, ${t('queued', { n })}` : '')
  return halted ? t('halted', { order: deed }) : deed
}

function under(task: Task, { mapId, destination, progress, errand }: GroupView): string {
  if (task.kind === 'follow' || task.kind === 'supply') {
    const leader = useCampaign().groups.find(({ id }) => id === task.targetId)
    const to = leader ? groupName(translator, leader) : ''
    return t(`doing.${errand?.stage ?? 'follow'}`, { to, n: errand?.cargo ?? 0 })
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
