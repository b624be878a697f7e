import type { Change } from '@api/base/entries'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import type { CombatantRow } from '@main/play/fight/fights'
import { combatants, encounters, heroes } from '@main/store/schema'
import { damageAfter, hitPoints, sheetOf } from '@rules/gekokujo/sheet'
import { loadHero, saveState } from './heroes'

/** A hero's token in a fight that is still open. */
export const tokenOnBoard = ({ rows }: View, heroId: string): CombatantRow | undefined =>
  rows.list(combatants, { heroId }).findLast(({ fightId }) => rows.get(encounters, fightId).open)

/** Healing wakes one who was ruled unconscious. */
export function wake({ rows }: Context, token: Pick<CombatantRow, 'id' | 'fate'> | undefined) {
  if (token?.fate === 'unconscious') rows.update(combatants, token.id, { fate: null })
}

/** The sheet, a fight and the clock all hurt and heal a hero by this. */
export function changeHeroHp(
  context: Context,
  heroId: string,
  by: number,
  maxHp = sheetOf(loadHero(context, heroId), rulesOf(context)).stats.maxHp.value,
): Change<number> {
  const { state } = context.rows.get(heroes, heroId)
  const damage = damageAfter(state.damage, maxHp, by)
  saveState(context, heroId, { ...state, damage })
  const [before, after] = [hitPoints(maxHp, state.damage).value, hitPoints(maxHp, damage).value]
  if (by > 0 && after > 0) wake(context, tokenOnBoard(context, heroId))
  return { before, after }
}
