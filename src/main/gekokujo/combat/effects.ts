import { readDice } from '@api/base/dice'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { layEffect } from '@main/play/effect/laying'
import { recordFight, type CombatantRow } from '@main/play/fight/fights'
import { combatants, effects, fights } from '@main/store/schema'
import type { Roll } from '@rules/dice/roll'
import { isLike, remainderOf } from '@rules/effect'
import { durationIn, effectIn, inOwnFields, moveEffectOf } from '@rules/gekokujo/move-effect'
import type { MoveEffect } from '@rules/gekokujo/move-effect'
import { laidIn, phaseOf, type LiveEffect, type Turn } from '@rules/gekokujo/turns'
import { changeHp, roundStateOf, saveTurn, type Actor, type Agent } from './fighters'

export function isOwnTurn(view: View, token: Pick<CombatantRow, 'fightId' | 'side' | 'turn'>) {
  const { fightId, side, turn } = token
  const roundState = roundStateOf(view, fightId)
  const isUnderWay = view.rows.get(fights, fightId).round > 0
  return isUnderWay && phaseOf(side === 'enemy', turn as Turn, roundState) === roundState.phase
}

/** The caller's own entry tells of it. */
export function layQuietly(context: Context, on: Agent, effect: MoveEffect, source = ''): void {
  if (on.fightId) adoptOlderEffects(context, on.fightId)
  layEffect(context, on.id, effectIn(effect), { lasts: durationIn(effect), source, quietly: true })
}

/** Release 1 kept a fight's effects on its tokens. They become laid ones once the fight goes on. */
export function adoptOlderEffects(context: Context, fightId: string): void {
  const { rows } = context
  for (const token of rows.list(combatants, { fightId })) {
    const [{ id: tokenId, heroId }, turn] = [token, token.turn as Turn]
    const bearer = heroId
      ? ({ bearerId: heroId, bearerKind: 'hero', fightId: null } as const)
      : ({ bearerId: tokenId, bearerKind: 'token', fightId } as const)
    for (const { itemId, source, ...effect } of laidIn(turn)) {
      const present = rows.list(effects, { bearerId: bearer.bearerId })
      if (present.some((other) => isLike(other, effect))) continue
      const origin = { encounterId: fightId, source: '', began: nowOf(context) }
      rows.insert(effects, { ...effect, ...bearer, ...origin })
    }
    if (turn.effects.length > 0) saveTurn(context, tokenId, { effects: [] })
  }
}

/** Those that are laid on a fighter, as `tactics.get` gives them. */
export const liveEffectsOf = (view: View, agent: Agent): LiveEffect[] =>
  agent.effects.flatMap(({ id, ends, fresh = false, ...effect }) =>
    ends ? { id, fresh, ...inOwnFields(moveEffectOf(effect, remainderOf(ends, nowOf(view)))) } : [],
  )

export function recordEffect(context: Context, actor: Actor, effect: MoveEffect, ended: boolean) {
  const { name, rounds, lasts } = effect
  const entry = { who: actor.name, name, rounds, ...(lasts && { lasts }), ended }
  recordFight(context, actor.fightId, { kind: 'effect', ...entry }, [actor])
}

export function hurtOrHeal(context: Context, actor: Actor, amount: number | Roll, reason: string) {
  const [by, roll] = typeof amount === 'number' ? [amount, null] : [amount.total, amount]
  const entry = { who: actor.name, by, roll, reason, ...changeHp(context, actor.id, by) }
  recordFight(context, actor.fightId, { kind: 'fightHp', ...entry }, [actor])
}

export function tickEffects(context: Context, actor: Actor): void {
  for (const { id, name, eachRound, fresh } of actor.effects) {
    if (!eachRound || fresh) continue
    // A group's effect, or one on a kind of foe's sheet, is rolled for each bearer.
    const bearerId = context.rows.find(effects, id)?.bearerId
    const key = bearerId === (actor.heroId ?? actor.id) ? id : `${id}/${actor.id}`
    const reason = { purpose: 'damage', subject: `${actor.name}, ${name}` } as const
    hurtOrHeal(context, actor, context.dice.own(key, readDice(eachRound), reason), name)
  }
}
