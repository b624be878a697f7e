import { readDice } from '@api/base/dice'
import { refuse } from '@api/base/errors'
import type { Context } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { ageEffects } from '@main/play/effect/ending'
import { afterMinutes, afterRounds } from '@rules/effect'
import { effectsOf, type Borne } from '@rules/kaminohikari/effects'
import { harmBetween, type Harm, type Wound } from '@rules/kaminohikari/wounds'
import { onceARound } from '../combat/fighters'
import { ageConditions } from '../sheet/conditions'
import { personOf, recordOf, savePerson, type Person } from '../sheet/people'
import { takeHit } from '../wounds/injury'

export const rollingOn = (person: Person): Borne[] =>
  person.state.doomed ? [] : effectsOf(person).filter(({ eachRound }) => eachRound)

export const canMend = ({ severity, ofBloodLoss }: Wound): boolean =>
  severity === 'ordinary' && !ofBloodLoss

/**
 * A round of one effect. A loss is damage, judged like any hit, and a gain heals that many ordinary
 * wounds. With `worldKey` its dice are the clock's, and a round that changes nothing is not told.
 */
export function tick(context: Context, person: Person, effect: Borne, worldKey?: string): void {
  const [{ id, name: who, state }, { name, ofSheet = false }] = [person, effect]
  const dice = readDice(effect.eachRound)
  const reason = { purpose: 'free', subject: `${who}, ${name}` } as const
  const roll = worldKey
    ? context.dice.world(worldKey, dice, reason)
    : context.dice.own(effect.id, dice, reason)

  function tell({ ordinary, serious, fell }: Harm, closed: number): void {
    if (worldKey && !fell && ordinary + serious + closed === 0) return
    recordOf(
      context,
      { kind: 'ticked', who, name, roll, ordinary, serious, fell, closed, ofSheet },
      [person],
    )
  }
  if (roll.total < 0) {
    const blow = { damage: -roll.total, part: null, bleeds: false, note: name }
    return takeHit(context, id, blow, {
      keys: `${effect.id}/`,
      tell: (harm) => harm && tell(harm, 0),
    })
  }
  const healed = state.wounds
    .flatMap((wound, at) => (canMend(wound) ? at : []))
    .slice(0, roll.total)
  const wounds = state.wounds.filter((_, at) => !healed.includes(at))
  savePerson(context, person, { state: { ...state, wounds } })
  tell(harmBetween(state, state), healed.length)
}

/** Those that a round's end rolls for. Several may bear one effect, so its id is given the token's. */
export const effectsDue = (person: Person): Borne[] =>
  rollingOn(person).flatMap((effect) =>
    effect.isBleed ? [] : { ...effect, id: `${person.id}/${effect.id}` },
  )

export function settleEffect(context: Context, person: Person, dueId: string): void {
  const effect =
    effectsDue(person).find(({ id }) => id === dueId) ?? refuse('notFound', { id: dueId })
  onceARound(context, person.id, dueId, 'alreadyTried')
  tick(context, personOf(context, person.id), effect)
}

/** A round has ended for a token's conditions, and for what lies on a hero's things. */
export function ageSheet(context: Context, tokenId: string): void {
  ageConditions(
    context,
    tokenId,
    (end) => afterMinutes(end, 0, nowOf(context)) && afterRounds(end, 1),
  )
  const { sheetId, laid = [] } = personOf(context, tokenId)
  if (sheetId) ageEffects(context, [...new Set(laid.flatMap(({ partId }) => partId ?? []))])
}
