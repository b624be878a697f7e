import type { Context } from '@main/engine/context'
import { effects, heroes } from '@main/store/schema'
import { isLike } from '@rules/effect'
import type { Group } from '../group/groups'
import { copyEffects, ownEffects, type EffectRow } from './laying'

/** An effect that only one of two joining parties bears stays with that party's heroes. */
export function keepEffectsApart(context: Context, ...pair: [Group, Group]): void {
  if (pair[0].kind !== 'party') return
  const borne = pair.map(({ id }) => ownEffects(context, id))
  for (const [index, { id: groupId }] of pair.entries()) {
    const isShared = (effect: EffectRow) => borne[1 - index]?.some((each) => isLike(each, effect))
    const unshared = borne[index]?.filter((effect) => !isShared(effect)) ?? []
    for (const { id } of context.rows.list(heroes, { groupId, status: 'active' }))
      copyEffects(context, unshared, id)
    for (const { id } of unshared) context.rows.remove(effects, id)
  }
}
