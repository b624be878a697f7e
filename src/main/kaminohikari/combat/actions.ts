import { refuse } from '@api/base/errors'
import type { Action } from '@api/kaminohikari/combat'
import type { Context, View } from '@main/engine/context'
import { walk } from '@main/play/fight/fights'
import { stepsFrom } from '@main/play/fight/ground'
import { fights } from '@main/store/schema'
import { distance, sameHex, type Hex } from '@rules/hex/grid'
import type { Step } from '@rules/hex/reach'
import { routine } from '@rules/kaminohikari/attempt'
import { partsOf } from '@rules/kaminohikari/character'
import { has, type ConditionKind } from '@rules/kaminohikari/conditions'
import { GROPING_NEED } from '@rules/kaminohikari/sight'
import { COSTS, speechCost } from '@rules/kaminohikari/turns'
import { routineTrial } from '../rolls/routines'
import { liftCondition, recover } from '../sheet/conditions'
import { savePart } from '../sheet/parts'
import { recordOf } from '../sheet/people'
import { bandage } from '../wounds/injury'
import { resolveAttack } from './attack'
import { engage } from './engagement'
import {
  canAct,
  fighterOf,
  fightersIn,
  hexesBetween,
  pointsLeft,
  saveTurn,
  sightOf,
  type Fighter,
} from './fighters'

/** As far as this round's points and the next one's will go. */
export function stepsOf(view: View, walker: Fighter): Step[] {
  const { token, stats, turn, state } = walker
  const isStuck =
    !canAct(walker) ||
    turn.pending !== null ||
    turn.stance === 'concentration' ||
    has(state, 'prone') ||
    has(state, 'entangled')
  const budget = isStuck || pointsLeft(walker) === 0 ? 0 : pointsLeft(walker) + stats.speed.value
  const standing = fightersIn(view, token.fightId).flatMap((each) =>
    each.token.fate || each.state.dying ? [] : each.token,
  )
  return stepsFrom(view, view.rows.get(fights, token.fightId), token, { budget, standing })
}

const conditionOf = ({ state }: Fighter, kind: ConditionKind): string =>
  state.conditions.find((each) => each.kind === kind)?.id ?? refuse('notFound')

function requireAllowed(actor: Fighter, action: Action): void {
  const { name, state, turn } = actor
  const { kind } = action
  const isCounter = kind === 'attack' && action.counter
  if (kind === 'speak' && state.dying && actor.token.fate === null) return
  if (!canAct(actor)) refuse('outOfFight', { name })
  if (kind === 'speak' && speechCost(action.text) === 0) return
  if (has(state, 'entangled') && kind !== 'escape') refuse('entangled', { name })
  if (has(state, 'prone') && kind === 'move') refuse('prone', { name })
  if (isCounter && turn.counterAt !== action.targetId) refuse('noCounter', { name })
  const isBarred = {
    basic: false,
    attack: kind !== 'attack' && kind !== 'move',
    defence: kind === 'attack' && !isCounter,
    concentration: true,
  }
  if (isBarred[turn.stance] && kind !== 'escape') refuse('stanceForbids', { name })
}

function priceOf(view: View, actor: Fighter, action: Action): { cost: number; breakable: boolean } {
  const { name, turn, stats } = actor
  const costing = (cost: number, breakable = true) => ({ cost, breakable })
  switch (action.kind) {
    case 'attack': {
      const { cost, weapon } = engage(view, actor, action)
      if (!weapon.inHand) refuse('notInHand', { name: weapon.name })
      if (weapon.weight === 'heavy' && has(actor.state, 'prone')) refuse('prone', { name })
      return costing(cost, weapon.weight !== 'heavy')
    }
    case 'move':
      return costing(
        stepsOf(view, actor).find(({ hex }) => sameHex(hex, action.to))?.cost ??
          refuse('outOfReach', { name }),
      )
    case 'speak':
      return costing(speechCost(action.text))
    case 'ready':
      return costing(action.complex ? COSTS.complexObject : COSTS.simpleObject)
    case 'stand':
      conditionOf(actor, 'prone')
      return costing(COSTS.standing)
    case 'other':
      return costing(action.cost, action.breakable)
    case 'bandage':
    case 'escape':
      if (turn.spent > Number(turn.changedStance)) refuse('wholeRound', { name })
      return costing(Math.max(1, stats.speed.value - turn.spent))
  }
}

function move(context: Context, actor: Fighter, to: Hex): void {
  const { token, state } = actor
  if (has(state, 'blinded') || sightOf(context, actor, actor) === 'none') {
    const trial = {
      key: 'roll',
      attempt: routine(actor, 'water', 'acrobatics'),
      need: GROPING_NEED,
    }
    if (!routineTrial(context, actor, { ...trial, purpose: 'groping' })) return
  }
  walk(context, token, to, distance(context.rows.get(fights, token.fightId).layout, token.hex, to))
  const all = fightersIn(context, token.fightId)
  for (const guardian of all) {
    const ward = all.find(({ id }) => id === guardian.turn.wardId)
    if (ward && hexesBetween(context, guardian, ward) > 1)
      saveTurn(context, guardian.id, { wardId: null })
  }
}

function perform(context: Context, actor: Fighter, action: Action): void {
  const { name: who, token } = actor
  const text = 'text' in action ? action.text : ''
  if (action.kind === 'speak' || action.kind === 'ready' || action.kind === 'stand') {
    recordOf(context, { kind: 'deed', who, action: action.kind, text }, [actor])
  }
  switch (action.kind) {
    case 'attack':
      return resolveAttack(context, actor, action)
    case 'move':
      return move(context, actor, action.to)
    case 'ready': {
      const weapon = partsOf(actor.build, 'weapon').find(({ id }) => id === action.weaponId)
      return weapon && savePart(context, actor, { ...weapon, inHand: true })
    }
    case 'stand':
      return liftCondition(context, actor, conditionOf(actor, 'prone'))
    case 'bandage':
      if (fighterOf(context, action.targetId).token.fightId !== token.fightId) refuse('noTarget')
      return bandage(context, actor, action.targetId, action.bleedId, 1)
    case 'escape':
      return recover(context, actor, conditionOf(actor, 'entangled'))
    case 'other':
      return recordOf(context, { kind: 'acted', who, text }, [actor])
    case 'speak':
  }
}

function recordCarried(
  context: Context,
  actor: Fighter,
  action: Action,
  owed: number | null,
): void {
  const text = action.kind === 'other' || action.kind === 'ready' ? action.text : ''
  recordOf(context, { kind: 'carried', who: actor.name, action: action.kind, text, owed }, [actor])
}

/** Pays what there is. The action happens once it is paid in full, and else waits for the next round. */
function pay(
  context: Context,
  actor: Fighter,
  action: Action,
  cost: number,
  breakable: boolean,
): void {
  const paid = Math.min(cost, pointsLeft(actor))
  if (paid === 0 && cost > 0) refuse('noSpeed', { name: actor.name })
  const owed = cost - paid
  // Concentration's dice are gone by the next round.
  const later =
    action.kind === 'attack' ? { ...action, focused: false, defenceFocused: false } : action
  saveTurn(context, actor.id, {
    spent: actor.turn.spent + paid,
    pending: owed > 0 ? { action: later, owed, breakable } : null,
  })
  if (owed > 0) recordCarried(context, actor, action, owed)
  else perform(context, fighterOf(context, actor.id), action)
}

export function payAtOnce(context: Context, payer: Fighter, cost: number): void {
  if (!canAct(payer)) refuse('outOfFight', { name: payer.name })
  if (cost > pointsLeft(payer)) refuse('noSpeed', { name: payer.name })
  saveTurn(context, payer.id, { spent: payer.turn.spent + cost })
}

export function act(context: Context, actor: Fighter, action: Action): void {
  requireAllowed(actor, action)
  const { cost, breakable } = priceOf(context, actor, action)
  if (cost === 0 || actor.state.dying || context.rows.get(fights, actor.token.fightId).round === 0)
    return perform(context, actor, action)
  if (action.kind === 'attack' && action.partnerId)
    payAtOnce(context, fighterOf(context, action.partnerId), cost)
  if (action.kind === 'attack' && action.counter) {
    payAtOnce(context, actor, cost)
    saveTurn(context, actor.id, { counterAt: null })
    return perform(context, actor, action)
  }
  if (actor.turn.pending) refuse('actionPending', { name: actor.name })
  pay(context, fighterOf(context, actor.id), action, cost, breakable)
}

export function resume(context: Context, actor: Fighter): void {
  const { action, owed, breakable } = actor.turn.pending ?? refuse('notFound')
  requireAllowed(actor, action)
  pay(context, actor, action, owed, breakable)
}

export function breakOff(context: Context, actor: Fighter, overrule: boolean): void {
  const { action, breakable } = actor.turn.pending ?? refuse('notFound')
  if (!breakable && !overrule) refuse('unbreakable', { name: actor.name })
  saveTurn(context, actor.id, { pending: null })
  recordCarried(context, actor, action, null)
}
