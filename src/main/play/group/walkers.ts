import type { ParsedInput } from '@api/base/endpoints'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { groups, heroes } from '@main/store/schema'
import { modeOf, withWalkers, type Traveller } from '@rules/travel/pace'
import type { Group } from './groups'

/** The heroes who walk while the rest of their group rides. */
export const walkersIn = ({ rows }: View, { id: groupId, mode, walkerIds }: Group) =>
  mode === 'riding' && walkerIds.length > 0
    ? rows.list(heroes, { groupId, status: 'active' }).filter(({ id }) => walkerIds.includes(id))
    : []

/** The pace that a group really keeps. */
export const travellerOf = (view: View, group: Group): Traveller =>
  walkersIn(view, group).length > 0 ? withWalkers(group, rulesOf(view)) : group

/** Joining a group puts nobody on a horse. */
export const walkersOnJoining = ({ rows }: View, part: Group, whole: Group): string[] =>
  [part, whole].flatMap((group) =>
    rows.list(heroes, { groupId: group.id }).flatMap(({ id }) => {
      const walks = whole.mode === 'riding' && modeOf(group, id) === 'walking'
      return walks || group.walkerIds.includes(id) ? id : []
    }),
  )

export function setOnFoot(context: Context, { heroId, onFoot }: ParsedInput<'group.setOnFoot'>) {
  const { rows } = context
  const { name, groupId } = rows.get(heroes, heroId)
  context.about(name)
  const others = rows.get(groups, groupId).walkerIds.filter((id) => id !== heroId)
  rows.update(groups, groupId, { walkerIds: onFoot ? [...others, heroId] : others })
}
