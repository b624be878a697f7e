import { refuse } from '@api/base/errors'
import type { Context } from '@main/engine/context'
import { openFight, recordFight } from '@main/play/fight/fights'
import { fights } from '@main/store/schema'
import { aged, phaseOf, PHASES, type Phase } from '@rules/gekokujo/turns'
import { recordEffect, tickEffects } from './effects'
import { actorsIn, isStanding, saveTurn, roundStateOf } from './fighters'

function actingIn(context: Context, fightId: string, phase: Phase) {
  const roundState = roundStateOf(context, fightId)
  return actorsIn(context, fightId).filter(
    ({ side, turn }) => phaseOf(side === 'enemy', turn, roundState) === phase,
  )
}

function endPhase(context: Context, fightId: string, phase: Phase): void {
  for (const actor of actingIn(context, fightId, phase)) {
    if (actor.fate === null || actor.fate === 'unconscious') tickEffects(context, actor)
    const effects = aged(actor.turn.effects)
    saveTurn(context, actor.id, { effects })
    for (const effect of actor.turn.effects) {
      if (!effects.some(({ id }) => id === effect.id)) recordEffect(context, actor, effect, true)
    }
  }
}

/** Goes on to the next phase in which somebody can act. */
export function nextPhase(context: Context, fightId: string): void {
  const roundState = roundStateOf(context, fightId)
  let { round } = openFight(context, fightId)
  let index = round === 0 ? PHASES.length - 1 : PHASES.indexOf(roundState.phase)
  if (!actorsIn(context, fightId).some(isStanding)) refuse('nobodyStands')
  context.assume('phase', `${round} ${roundState.phase}`)

  for (let tried = 0; tried < PHASES.length; tried++) {
    if (round > 0) endPhase(context, fightId, PHASES[index] ?? 'players')
    index = (index + 1) % PHASES.length
    const phase = PHASES[index] ?? 'players'
    if (index === 0) {
      round++
      for (const { id } of actorsIn(context, fightId))
        saveTurn(context, id, { spent: 0, extra: false })
    }
    context.rows.update(fights, fightId, { round, tide: { ...roundState, phase } })

    const acting = actingIn(context, fightId, phase).filter(isStanding)
    for (const { id, turn } of acting) saveTurn(context, id, { extra: turn.stealth !== null })
    if (acting.length === 0) continue
    // A phase of hidden enemies alone would give them away.
    const secrecy = { heroId: null, hidden: acting.every(({ hidden }) => hidden) }
    return recordFight(context, fightId, { kind: 'phase', round, phase }, [secrecy])
  }
}
