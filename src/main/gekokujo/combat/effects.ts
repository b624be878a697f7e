import { readDice } from '@api/base/dice'
import { createRow } from '@main/base/editing'
import type { Context } from '@main/engine/context'
import { recordFight } from '@main/play/fight/fights'
import { fights, traits } from '@main/store/schema'
import type { Roll } from '@rules/dice/roll'
import type { Effect } from '@rules/gekokujo/fighter'
import { phaseOf } from '@rules/gekokujo/turns'
import { actorOf, actorsIn, changeHp, saveTurn, roundStateOf, type Actor } from './fighters'

/** An effect takes the place of one of the same name. */
export function layEffect(context: Context, id: string, effect: Effect): void {
  const { fightId, side, turn } = actorOf(context, id)
  const roundState = roundStateOf(context, fightId)
  const isUnderWay = context.rows.get(fights, fightId).round > 0
  const fresh = isUnderWay && phaseOf(side === 'enemy', turn, roundState) === roundState.phase
  const others = turn.effects.filter(({ name }) => name !== effect.name)
  saveTurn(context, id, {
    effects: [...others, { ...effect, id: context.newId('effect', id), fresh }],
  })
}

export function recordEffect(context: Context, actor: Actor, effect: Effect, ended: boolean) {
  const { name, rounds } = effect
  recordFight(context, actor.fightId, { kind: 'effect', who: actor.name, name, rounds, ended }, [
    actor,
  ])
}

export function hurtOrHeal(context: Context, actor: Actor, amount: number | Roll, reason: string) {
  const [by, roll] = typeof amount === 'number' ? [amount, null] : [amount.total, amount]
  const entry = { who: actor.name, by, roll, reason, ...changeHp(context, actor.id, by) }
  recordFight(context, actor.fightId, { kind: 'fightHp', ...entry }, [actor])
}

export function tickEffects(context: Context, actor: Actor): void {
  for (const { id, name, hpPerRound, fresh } of actor.turn.effects) {
    if (!hpPerRound || fresh) continue
    const reason = { purpose: 'damage', subject: `${actor.name}, ${name}` } as const
    hurtOrHeal(context, actor, context.dice.own(id, readDice(hpPerRound), reason), name)
  }
}

/** An effect with no end goes on a hero's sheet. */
export function keepLastingEffects(context: Context, fightId: string): void {
  for (const { id, heroId, turn } of actorsIn(context, fightId)) {
    if (!heroId) continue
    for (const { name, description, bonuses, rounds } of turn.effects) {
      if (rounds !== null) continue
      const trait = { heroId, skillId: null, name, description, bonuses }
      createRow(context, traits, 'trait', trait, `${heroId} ${name}`)
    }
    saveTurn(context, id, { effects: turn.effects.filter(({ rounds }) => rounds !== null) })
  }
}
