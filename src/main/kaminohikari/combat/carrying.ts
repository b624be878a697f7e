import type { Action } from '@api/kaminohikari/combat'
import type { Context } from '@main/engine/context'
import type { Carried } from '@rules/kaminohikari/turns'
import { recordOf } from '../sheet/people'
import { saveTurn, type Fighter } from './fighters'

function tell(context: Context, actor: Fighter, carried: Carried<Action>, owed: number | null) {
  const { action, text = '' } = carried
  recordOf(context, { kind: 'carried', who: actor.name, action: action.kind, text, owed }, [actor])
}

export function carry(context: Context, actor: Fighter, pending: Carried<Action>): void {
  saveTurn(context, actor.id, { pending })
  tell(context, actor, pending, pending.owed)
}

/** Nothing is refunded. */
export function dropCarried(context: Context, actor: Fighter): void {
  if (!actor.turn.pending) return
  saveTurn(context, actor.id, { pending: null })
  tell(context, actor, actor.turn.pending, null)
}

export function loseConcentration(context: Context, fighter: Fighter): void {
  if (fighter.turn.concentrating) saveTurn(context, fighter.id, { concentrating: false })
  dropCarried(context, fighter)
}
