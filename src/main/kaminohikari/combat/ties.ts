import type { Context, View } from '@main/engine/context'
import { liftCondition } from '../sheet/conditions'
import { recordOf } from '../sheet/people'
import { loseConcentration } from './carrying'
import { canAct, canGuard, fightersIn, hexesBetween, saveTurn, type Fighter } from './fighters'
import { weaponsAtHand } from './habits'

/** A lasso or a chain holds from as far as it reaches. */
export const canKeepHold = (view: View, holder: Fighter, held: Fighter): boolean =>
  canAct(holder) &&
  weaponsAtHand(holder).some(
    ({ reach, weight }) => weight !== 'bow' && reach >= hexesBetween(view, holder, held),
  )

/** Whom they guard, if they still can. */
export function wardOf(view: View, guardian: Fighter, all: Fighter[]): Fighter | undefined {
  const ward = all.find(({ id }) => id === guardian.turn.wardId)
  return ward && canGuard(view, guardian, ward) ? ward : undefined
}

/** Ends each guard, hold and concentration that can no longer be kept up. */
export function loosenTies(context: Context, fightId: string): void {
  const all = fightersIn(context, fightId)
  for (const fighter of all) {
    const { id, name: who, turn, state } = fighter
    if (turn.wardId && !wardOf(context, fighter, all)) {
      saveTurn(context, id, { wardId: null })
      recordOf(context, { kind: 'guarding', who, ward: null }, [fighter])
    }
    if (!canAct(fighter)) loseConcentration(context, fighter)
    const hold = state.conditions.find(({ kind }) => kind === 'entangled')
    const holder = all.find((each) => each.id === hold?.holderId)
    if (hold && holder && !canKeepHold(context, holder, fighter))
      liftCondition(context, fighter, hold.id)
  }
}
