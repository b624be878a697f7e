import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { CheckResult, Figure } from '@api/gekokujo/rolls'
import type { RollReason } from '@api/story/history'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { recordFight } from '@main/play/fight/fights'
import { combatants } from '@main/store/schema'
import { die } from '@rules/dice/expression'
import { explain } from '@rules/explained'
import { chancesOf, CHECK_DIE, degreeOf, isSuccess } from '@rules/gekokujo/check'
import { termsOf } from '@rules/gekokujo/effects'
import { hidingDifficulty } from '@rules/gekokujo/stealth'
import {
  actorOf,
  actorsIn,
  isStanding,
  saveTurn,
  skillBonus,
  spendActions,
  subjectActor,
  type Actor,
  type Agent,
} from './fighters'

export function rollAgainst(
  context: Context,
  key: string,
  { bonus, difficulty }: { bonus: Figure; difficulty: number },
  reason: RollReason,
): CheckResult {
  const face = context.dice.own(key, die(CHECK_DIE), { ...reason, bonus: bonus.value }).total
  const total = explain([{ source: 'die', value: face }, ...bonus.terms])
  return { face, total, difficulty, degree: degreeOf(total.value, difficulty) }
}

const observersOf = (view: View, { fightId, side }: Actor, ids?: string[]) =>
  actorsIn(view, fightId).filter(
    (other) => ids?.includes(other.id) ?? (other.side !== side && isStanding(other)),
  )

/** An enemy in hiding is hidden from the players too. */
export function setStealth(context: Context, actor: Agent, stealth: number | null): Actor {
  saveTurn(context, actor.id, { stealth })
  if (actor.side === 'enemy')
    context.rows.update(combatants, actor.id, { hidden: stealth !== null })
  return actorOf(context, actor.id)
}

export function hidingOdds(view: View, input: ParsedInput<'tactics.hidingOdds'>) {
  const actor = actorOf(view, input.id)
  const observers = observersOf(view, actor, input.observerIds)
  const watch = observers.map(({ stats }) => ({
    perception: stats.perception.value,
    initiative: stats.initiative.value,
  }))
  const [bonus, difficulty] = [
    skillBonus(view, actor, input.skills, 'checks'),
    hidingDifficulty(watch, rulesOf(view)),
  ]
  const chance = observers.length > 0 ? chancesOf(bonus.value, difficulty.value).anySuccess : 1
  return { bonus, difficulty, chance }
}

/** With nobody looking it cannot fail, but the total is still needed. */
export function hide(context: Context, input: ParsedInput<'tactics.hide'>): void {
  const actor = subjectActor(context, input.id)
  spendActions(context, actor, input.free ? 0 : 1)
  const { bonus, difficulty, chance } = hidingOdds(context, input)
  const terms = { bonus, difficulty: difficulty.value }
  const result = rollAgainst(context, 'roll', terms, { purpose: 'stealth', subject: actor.name })
  const hidden = chance === 1 || isSuccess(result.degree)
  context.assume('hidden', hidden)
  if (hidden) setStealth(context, actor, result.total.value)
  recordFight(context, actor.fightId, { kind: 'hiding', who: actor.name, result, hidden }, [actor])
}

export function makeNoise(context: Context, input: ParsedInput<'tactics.noise'>): void {
  const actor = subjectActor(context, input.id)
  const difficulty = actor.turn.stealth ?? refuse('notHiding', { name: actor.name })
  const observer =
    observersOf(context, actor, input.observerIds)
      .toSorted((a, b) => b.stats.perception.value - a.stats.perception.value)
      .at(0) ?? refuse('noObservers')
  const bonus = explain([
    { source: 'perception', value: observer.stats.perception.value },
    ...termsOf(observer.effects, ['rolls', 'checks']),
  ])
  const reason = { purpose: 'notice', subject: observer.name } as const
  const result = rollAgainst(context, 'roll', { bonus, difficulty }, reason)
  const noticed = isSuccess(result.degree)
  context.assume('noticed', noticed)
  const entry = { who: actor.name, observer: observer.name, result, noticed }
  const involved = [noticed ? setStealth(context, actor, null) : actor, observer]
  recordFight(context, actor.fightId, { kind: 'noise', ...entry }, involved)
}
