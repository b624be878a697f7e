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

const maxHpOf = (view: View, heroId: string): number =>
  sheetOf(loadHero(view, heroId), rulesOf(view)).stats.maxHp.value

/** The sheet, a fight and the clock all hurt and heal a hero by this. */
export function changeHeroHp(
  context: Context,
  heroId: string,
  by: number,
  maxHp = maxHpOf(context, heroId),
): Change<number> {
  const { damage } = context.rows.get(heroes, heroId).state
  return setDamage(context, heroId, damageAfter(damage, maxHp, by), maxHp, by > 0)
}

/** A refund comes here directly: unlike healing, it also takes back the damage past zero. */
export function setDamage(
  context: Context,
  heroId: string,
  damage: number,
  maxHp = maxHpOf(context, heroId),
  isRelief = damage < context.rows.get(heroes, heroId).state.damage,
): Change<number> {
  const { state } = context.rows.get(heroes, heroId)
  saveState(context, heroId, { ...state, damage })
  const [before, after] = [hitPoints(maxHp, state.damage).value, hitPoints(maxHp, damage).value]
  if (isRelief && after > 0) wake(context, tokenOnBoard(context, heroId))
  return { before, after }
}
