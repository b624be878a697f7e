import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { heroesOnBoard } from '@main/play/fight/fights'
import { afterMinutes, lapseOf } from '@rules/effect'
import { isFleeting } from '@rules/kaminohikari/conditions'
import { ageConditions, liftConditions } from '../sheet/conditions'
import { activePeople } from '../sheet/people'
import { peopleOffBoard } from './board'

export function conditionLapses(view: View): number[] {
  const now = nowOf(view)
  return peopleOffBoard(view)
    .flatMap(({ state }) => state.conditions)
    .flatMap((each) =>
      isFleeting(each) ? now + 1 : ((each.ends && lapseOf(each.ends, now)) ?? []),
    )
}

export function passConditions(context: Context, minutes: number): void {
  const [now, offBoard] = [nowOf(context), peopleOffBoard(context).map(({ id }) => id)]
  for (const { id, state } of activePeople(context)) {
    if (state.conditions.length === 0) continue
    const passed = offBoard.includes(id) ? minutes : 0
    if (passed > 0) liftConditions(context, id, isFleeting)
    ageConditions(context, id, (end) => afterMinutes(end, passed, now))
  }
}

export function endConditionsWithFight(context: Context, fightId: string): void {
  for (const id of heroesOnBoard(context, fightId) ?? []) liftConditions(context, id, isFleeting)
}

export function endConditionsAtRest(context: Context, groupId: string): void {
  for (const { id } of activePeople(context, groupId))
    liftConditions(context, id, ({ ends }) => ends?.kind === 'rest')
}
