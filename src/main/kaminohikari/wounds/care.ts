import { refuse } from '@api/base/errors'
import type { Care } from '@api/kaminohikari/wounds'
import type { Context, View } from '@main/engine/context'
import { isHelpless, WAYS_OUT } from '@rules/kaminohikari/conditions'
import { act, planAction } from '../combat/acting'
import { fightersIn, inRounds, obstacleTo, onceARound, saveTurn } from '../combat/fighters'
import { characters } from '../sheet/characters'
import { recover } from '../sheet/conditions'
import { personOf, requireLiving, type Person } from '../sheet/people'
import { applyBandages, bandagingOf } from './bleeding'

const byBandages = (people: Person[]): Care['healers'] =>
  people
    .toSorted((a, b) => b.build.bandages - a.build.bandages)
    .map(({ id, name }) => ({ id, name }))

function companionsOf(view: View, patient: Person): Person[] {
  const { status, groupId } = view.rows.find(characters, patient.sheetId ?? '') ?? {}
  if (status !== 'active' || !groupId) return [patient]
  return view.rows.list(characters, { groupId, status }).map(({ id }) => personOf(view, id))
}

export function careOf(view: View, id: string, bleedId: string): Care {
  const patient = inRounds(view, id)
  if (!patient) {
    const able = companionsOf(view, personOf(view, id)).filter(
      (each) => !isHelpless(each.state) && !inRounds(view, each.id),
    )
    return { inRounds: false, hasBled: false, isBandaged: false, healers: byBandages(able) }
  }
  const [{ settled }, { fightId, side }] = [patient.turn, patient.token]
  const isBandaged = settled.includes(bandagingOf(bleedId))
  const action = { kind: 'bandage', targetId: patient.id, bleedId } as const
  const able = fightersIn(view, fightId).filter(
    (each) =>
      !isBandaged && each.token.side === side && !obstacleTo(() => planAction(view, each, action)),
  )
  return {
    inRounds: true,
    hasBled: settled.includes(bleedId),
    isBandaged,
    healers: byBandages(able),
  }
}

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
  if (!atRoundEnd) requireLiving(person)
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
