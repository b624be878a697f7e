import { refuse } from '@api/base/errors'
import type { Context } from '@main/engine/context'
import { isHelpless, WAYS_OUT } from '@rules/kaminohikari/conditions'
import { act } from '../combat/acting'
import { inRounds, onceARound, saveTurn } from '../combat/fighters'
import { recover } from '../sheet/conditions'
import type { Person } from '../sheet/people'
import { applyBandages } from './bleeding'

/** Out of a fight it is done at once. In one it is the healer's action, and a round's worth of it. */
export function bandage(context: Context, healer: Person, patient: Person, bleedId: string): void {
  const [medic, fighter] = [inRounds(context, healer.id), inRounds(context, patient.id)]
  if (medic && fighter)
    return act(context, medic, { kind: 'bandage', targetId: fighter.id, bleedId })
  if (medic ?? fighter) refuse('patientTooFar', { name: patient.name })
  if (isHelpless(healer.state)) refuse('cannotBandage', { name: healer.name })
  applyBandages(context, healer, patient.id, bleedId, Infinity)
}

/** In a fight a way out is tried once a round, and breaking free takes the whole of it. */
export function tryRecovery(
  context: Context,
  person: Person,
  conditionId: string,
  { atRoundEnd = false } = {},
): void {
  const fighter = inRounds(context, person.id)
  const condition = person.state.conditions.find(({ id }) => id === conditionId)
  if (fighter && condition && condition.kind in WAYS_OUT) {
    const { kind, rank } = condition
    if (kind === 'entangled') return act(context, fighter, { kind: 'escape' })
    if (kind === 'stunned' && rank === 0 && !atRoundEnd)
      refuse('endsByItself', { name: person.name })
    onceARound(context, fighter.id, conditionId, 'alreadyTried')
    if (kind === 'stunned') saveTurn(context, fighter.id, { sitsOut: true })
  }
  recover(context, person, conditionId)
}
