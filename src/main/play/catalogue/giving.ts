import { refuse } from '@api/base/errors'
import type { Context, View } from '@main/engine/context'
import type { Pupil, Ware } from '@main/engine/goods'
import { heroes } from '@main/store/schema'
import { changeStore } from '../group/groups'

export interface Taker {
  heroId: string | null
  groupId: string
}

/** A hero's group is their own, whichever was named. */
export const takerOf = ({ rows }: View, { heroId, groupId }: Taker): Taker => ({
  heroId,
  groupId: heroId ? rows.get(heroes, heroId).groupId : groupId,
})

export function giveWare(
  context: Context,
  taker: Taker,
  ware: Ware,
  quantity: number,
  wear = false,
): void {
  const { heroId, groupId } = taker
  if (ware.kind === 'rations')
    return changeStore(context, groupId, { store: 'rations', by: quantity, reason: '' })
  if (!heroId && !context.game.inventory) refuse('needsHero', { name: ware.name })
  context.game.goods.give(context, heroId, ware, quantity, wear)
}

/** Who learns it and how, where the GM has not said. Refuses what would teach nothing. */
export function pupilFor(
  view: View,
  ware: Ware,
  { heroId, parentId, level: asked }: Partial<Pupil> & { heroId: string },
): Pupil {
  const { goods } = view.game
  const words = { name: ware.name, hero: view.rows.get(heroes, heroId).name }
  const levels = goods.levelsOf(ware)
  const level = asked ?? levels?.from ?? 1
  if (levels && (level < levels.from || level > levels.to))
    refuse('levelNotTaught', { ...words, ...levels })
  const { isKnown, parents } = goods.teachable(view, heroId, { ...ware, level })
  if (isKnown) refuse('alreadyKnown', words)
  const parent = parents.find(({ id }) => id === (parentId ?? id)) ?? refuse('cannotLearn', words)
  return { heroId, parentId: parent.id, level }
}
