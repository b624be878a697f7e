import { readDice } from '@api/base/dice'
import { refuse } from '@api/base/errors'
import type { Context } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { afterBleeding, bleedingOf, harmBetween, type Bleed } from '@rules/kaminohikari/wounds'
import { onceARound } from '../combat/fighters'
import { personOf, recordOf, savePerson, type Person } from '../sheet/people'

const bleedIn = ({ state }: Person, id: string): Bleed =>
  state.bleeds.find((each) => each.id === id) ?? refuse('notFound', { id })

/** A round of one bleed. With `worldKey` its dice are the clock's, and not the step's own. */
export function bleed(context: Context, person: Person, bleedId: string, worldKey?: string): void {
  const dice = readDice(bleedingOf(bleedIn(person, bleedId).damage).dice ?? '0')
  onceARound(context, person.id, bleedId, 'alreadyBled')
  const reason = { purpose: 'bleeding', subject: person.name } as const
  const roll = worldKey
    ? context.dice.world(worldKey, dice, reason)
    : context.dice.own(bleedId, dice, reason)
  const { state: before, stats } = person
  const state = afterBleeding(before, stats.threshold.value, roll.total, rulesOf(context))
  savePerson(context, person, { state })
  recordOf(context, { kind: 'bled', who: person.name, roll, ...harmBetween(before, state) }, [
    person,
  ])
}

/** What a turn notes once a bleed has had its round of bandaging. */
export const bandagingOf = (bleedId: string): string => `bandage/${bleedId}`

/** They come from the healer's own, and then from the patient's. */
function spendBandages(context: Context, healer: Person, patientId: string, count: number): void {
  let wanted = count
  for (const id of [healer.id, patientId]) {
    const owner = personOf(context, id)
    const taken = Math.min(wanted, owner.build.bandages)
    if (taken > 0)
      savePerson(context, owner, {
        build: { ...owner.build, bandages: owner.build.bandages - taken },
      })
    wanted -= taken
  }
  if (wanted > 0) refuse('noBandages', { name: healer.name })
}

/** Each round of bandaging takes a bandage. With no healer it stops on the GM's word. */
export function applyBandages(
  context: Context,
  healer: Person | null,
  patientId: string,
  bleedId: string,
  rounds: number,
): void {
  const patient = personOf(context, patientId)
  const found = bleedIn(patient, bleedId)
  const needed = bleedingOf(found.damage).bandageRounds
  const done = Math.min(needed, found.bandaged + rounds)
  if (healer) spendBandages(context, healer, patientId, done - found.bandaged)
  const bleeds = patient.state.bleeds.flatMap((each) =>
    each !== found ? each : done < needed ? { ...each, bandaged: done } : [],
  )
  savePerson(context, patient, { state: { ...patient.state, bleeds } })
  recordOf(
    context,
    { kind: 'bandaged', who: patient.name, by: healer?.name ?? null, done, needed },
    [patient, healer ?? patient],
  )
}
