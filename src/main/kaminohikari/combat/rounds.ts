import { refuse } from '@api/base/errors'
import type { Due } from '@api/kaminohikari/combat'
import type { Context, View } from '@main/engine/context'
import { ageEffects } from '@main/play/effect/ending'
import { openFight, recordFight } from '@main/play/fight/fights'
import { encounters, fights } from '@main/store/schema'
import { needToEnd } from '@rules/kaminohikari/attempt'
import { FACES } from '@rules/kaminohikari/elements'
import { initiativeHand, nextRound } from '@rules/kaminohikari/turns'
import { bleedingOf } from '@rules/kaminohikari/wounds'
import { ageSheet, effectsDue, settleEffect } from '../effect/each-round'
import { throwPool } from '../rolls/throwing'
import { recordOf } from '../sheet/people'
import { bleed } from '../wounds/bleeding'
import { tryRecovery } from '../wounds/care'
import { planCarried, resume } from './acting'
import { dropCarried } from './carrying'
import {
  canAct,
  fighterOf,
  fightersIn,
  obstacleTo,
  pointsLeft,
  saveTurn,
  type Fighter,
} from './fighters'
import { loosenTies } from './ties'

/** What cannot be broken off cannot be put off either. */
const mustGoOn = (fighter: Fighter): boolean =>
  fighter.turn.pending?.breakable === false && canAct(fighter) && pointsLeft(fighter) > 0

export function duesOf(view: View, fighter: Fighter): Due[] {
  const { id: combatantId, state, turn, token } = fighter
  if (token.fate === 'dead' || token.fate === 'fled' || state.doomed) return []
  const due = (id: string, kind: Due['kind'], detail: string): Due => ({
    id,
    combatantId,
    kind,
    detail,
    done: turn.settled.includes(id),
  })
  return [
    ...(mustGoOn(fighter) ? [due('carried', 'carried', '')] : []),
    ...state.bleeds.map(({ id, damage }) => due(id, 'bleed', bleedingOf(damage).dice ?? '')),
    ...effectsDue(fighter).map(({ id, name, eachRound }) => ({
      ...due(id, 'effect', eachRound),
      name,
    })),
    ...state.conditions.flatMap(({ id, kind, rank }) => {
      if (state.dying || (kind !== 'dazed' && kind !== 'stunned')) return []
      if (rank === 0) return due(id, 'stunEnds', '0')
      return due(id, kind, String(needToEnd(fighter, { kind, rank })))
    }),
  ]
}

function goOn(context: Context, fighter: Fighter): void {
  if (obstacleTo(() => planCarried(context, fighter))) dropCarried(context, fighter)
  else resume(context, fighter, { keys: `${fighter.id}/` })
}

export function settle(context: Context, fighter: Fighter, dueId: string): void {
  const { kind } =
    duesOf(context, fighter).find(({ id, done }) => id === dueId && !done) ??
    refuse('notFound', { id: dueId })
  if (kind === 'carried') goOn(context, fighter)
  else if (kind === 'bleed') bleed(context, fighter, dueId)
  else if (kind === 'effect') settleEffect(context, fighter, dueId)
  else tryRecovery(context, fighter, dueId, { atRoundEnd: true })
}

function settleAll(context: Context, id: string): void {
  for (;;) {
    const fighter = fighterOf(context, id)
    const due = duesOf(context, fighter).find(({ done }) => !done)
    if (!due) return
    settle(context, fighter, due.id)
  }
}

function endRound(context: Context, fightId: string): void {
  const ids = fightersIn(context, fightId).map(({ id }) => id)
  loosenTies(context, fightId)
  // Blows land first, since the wounds that they open bleed in the same round.
  for (const id of ids) if (mustGoOn(fighterOf(context, id))) goOn(context, fighterOf(context, id))
  for (const id of ids) settleAll(context, id)
  loosenTies(context, fightId)
  for (const id of ids) {
    const fighter = fighterOf(context, id)
    const turn = nextRound(fighter.turn, fighter.state)
    saveTurn(context, id, { ...turn, concentrating: turn.concentrating && canAct(fighter) })
  }
  const { groupId, forceId } = context.rows.get(encounters, fightId)
  for (const id of ids) ageSheet(context, id)
  ageEffects(context, [...ids, groupId, ...(forceId ? [forceId] : [])])
}

/** Initiative is rolled once; whoever joins later rolls it as the next round begins. */
export function beginRound(context: Context, fightId: string): void {
  const { round } = openFight(context, fightId)
  if (fightersIn(context, fightId).length === 0) refuse('nobodyStands')
  context.assume('round', round)
  if (round > 0) endRound(context, fightId)
  context.rows.update(fights, fightId, { round: round + 1 })
  recordFight(context, fightId, { kind: 'round', round: round + 1 })

  for (const fighter of fightersIn(context, fightId)) {
    const { id, name: who, turn, token } = fighter
    if (turn.initiative !== null || token.fate) continue
    const thrown = throwPool(
      context,
      { ...initiativeHand(fighter), face: FACES.usual },
      { key: id, subject: who },
    )
    saveTurn(context, id, { initiative: thrown.successes })
    recordOf(context, { kind: 'initiative', who, thrown }, [fighter])
  }
}
