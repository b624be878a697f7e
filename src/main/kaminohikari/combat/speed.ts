import { refuse } from '@api/base/errors'
import type { Context } from '@main/engine/context'
import { has } from '@rules/kaminohikari/conditions'
import { stanceAllows, type Sort } from '@rules/kaminohikari/turns'
import { canAct, pointsLeft, saveTurn, type Fighter } from './fighters'

export function requireAllowed(actor: Fighter, sort: Sort): void {
  const { name, state, turn, token } = actor
  const isTalk = sort === 'word' || sort === 'speech'
  if (isTalk && state.dying && token.fate === null) return
  if (!canAct(actor)) refuse('outOfFight', { name })
  if (has(state, 'entangled') && sort !== 'escape' && sort !== 'word') refuse('entangled', { name })
  if (has(state, 'prone') && sort === 'move') refuse('prone', { name })
  if (!stanceAllows(turn.stance, sort)) refuse('stanceForbids', { name })
}

export function requireSpeed(payer: Fighter, cost: number): void {
  if (!canAct(payer)) refuse('outOfFight', { name: payer.name })
  if (cost > pointsLeft(payer)) refuse('noSpeed', { name: payer.name })
}

export function paySpeed(context: Context, payer: Fighter, cost: number): void {
  requireSpeed(payer, cost)
  saveTurn(context, payer.id, { spent: payer.turn.spent + cost })
}
