import { refuse } from '@api/base/errors'
import type { Context } from '@main/engine/context'
import { ageEffects } from '@main/play/effect/ending'
import { openFight, recordFight } from '@main/play/fight/fights'
import { encounters, fights } from '@main/store/schema'
import { phaseOf, PHASES, type Phase } from '@rules/gekokujo/turns'
import { adoptOlderEffects, tickEffects } from './effects'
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
    const things = actor.heroId ? (actor.hero?.laid ?? []).flatMap((each) => each.itemId ?? []) : []
    ageEffects(context, [actor.id, ...new Set(things)])
  }
  const { groupId, forceId } = context.rows.get(encounters, fightId)
  const whole = { early: null, players: groupId, enemies: forceId }[phase]
  if (whole) ageEffects(context, [whole])
}

/** Goes on to the next phase in which somebody can act. */
export function nextPhase(context: Context, fightId: string): void {
  const roundState = roundStateOf(context, fightId)
  let { round } = openFight(context, fightId)
  let index = round === 0 ? PHASES.length - 1 : PHASES.indexOf(roundState.phase)
  if (!actorsIn(context, fightId).some(isStanding)) refuse('nobodyStands')
  adoptOlderEffects(context, fightId)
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
