import { refuse } from '@api/base/errors'
import type { Due } from '@api/kaminohikari/combat'
import type { Context } from '@main/engine/context'
import { openFight, recordFight } from '@main/play/fight/fights'
import { fights } from '@main/store/schema'
import { FACES } from '@rules/kaminohikari/elements'
import { initiativeHand, nextRound } from '@rules/kaminohikari/turns'
import { bleedingOf } from '@rules/kaminohikari/wounds'
import { throwPool } from '../rolls/throwing'
import { recover } from '../sheet/conditions'
import { recordOf } from '../sheet/people'
import { bleed } from '../wounds/injury'
import { canAct, fighterOf, fightersIn, saveTurn, type Fighter } from './fighters'

export function duesOf({ id: combatantId, state, turn, token }: Fighter): Due[] {
  if (token.fate === 'dead' || token.fate === 'fled' || state.doomed) return []
  const due = (id: string, kind: Due['kind'], detail: string): Due => ({
    id,
    combatantId,
    kind,
    detail,
    done: turn.settled.includes(id),
  })
  return [
    ...state.bleeds.map(({ id, damage }) => due(id, 'bleed', bleedingOf(damage).dice ?? '')),
    ...state.conditions.flatMap(({ id, kind, rank }) => {
      if (kind !== 'dazed' && kind !== 'stunned') return []
      return due(id, rank === 0 ? 'stunEnds' : kind, String(rank))
    }),
  ]
}

export function settle(context: Context, fighter: Fighter, dueId: string): void {
  const { kind } =
    duesOf(fighter).find(({ id, done }) => id === dueId && !done) ??
    refuse('notFound', { id: dueId })
  saveTurn(context, fighter.id, { settled: [...fighter.turn.settled, dueId] })
  if (kind === 'bleed') bleed(context, fighter, dueId)
  else recover(context, fighter, dueId)
}

function endRound(context: Context, id: string): void {
  for (;;) {
    const fighter = fighterOf(context, id)
    const due = duesOf(fighter).find(({ done }) => !done)
    if (!due) {
      const turn = nextRound(fighter.turn, fighter.state)
      return saveTurn(
        context,
        id,
        canAct(fighter) ? turn : { ...turn, pending: null, concentrating: false, focus: 'none' },
      )
    }
    settle(context, fighter, due.id)
  }
}

/** Initiative is rolled once; whoever joins later rolls it as the next round begins. */
export function beginRound(context: Context, fightId: string): void {
  const { round } = openFight(context, fightId)
  const all = fightersIn(context, fightId)
  if (all.length === 0) refuse('nobodyStands')
  context.assume('round', round)
  for (const { id } of round > 0 ? all : []) endRound(context, id)
  context.rows.update(fights, fightId, { round: round + 1 })
  recordFight(context, fightId, { kind: 'round', round: round + 1 })

  for (const fighter of all.filter(({ turn, token }) => turn.initiative === null && !token.fate)) {
    const { id, name: who } = fighter
    const thrown = throwPool(
      context,
      { ...initiativeHand(fighter), face: FACES.usual },
      { key: id, subject: who },
    )
    saveTurn(context, id, { initiative: thrown.successes })
    recordOf(context, { kind: 'initiative', who, thrown }, [fighter])
  }
}
