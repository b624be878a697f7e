import { readDice } from '@api/base/dice'
import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Injury } from '@api/kaminohikari/wounds'
import type { Context } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { woundMultiplierOf } from '@rules/kaminohikari/location'
import {
  afterBleeding,
  afterHit,
  bleedingOf,
  harmBetween,
  type Bleed,
} from '@rules/kaminohikari/wounds'
import { personOf, recordOf, savePerson, type Person } from '../sheet/people'

export function injure(
  context: Context,
  person: Person,
  hit: Omit<ParsedInput<'wound.hit'>, 'id'>,
): Injury {
  const { damage, part, note } = hit
  const blow = { damage, part, note, woundMultiplier: woundMultiplierOf(part) }
  const state = afterHit(person.state, person.stats.threshold.value, blow, rulesOf(context))
  const bleeds = hit.bleeds && bleedingOf(damage).dice !== null
  const opened = bleeds ? [{ id: context.newId('bleed', person.id), damage, bandaged: 0 }] : []
  savePerson(context, person, { state: { ...state, bleeds: [...state.bleeds, ...opened] } })
  return { ...harmBetween(person.state, state), damage, part, bleeds }
}

const bleedIn = ({ state }: Person, id: string): Bleed =>
  state.bleeds.find((each) => each.id === id) ?? refuse('notFound', { id })

export function bleed(context: Context, person: Person, bleedId: string): void {
  const dice = readDice(bleedingOf(bleedIn(person, bleedId).damage).dice ?? '0')
  const roll = context.dice.own(bleedId, dice, { purpose: 'bleeding', subject: person.name })
  const state = afterBleeding(
    person.state,
    person.stats.threshold.value,
    roll.total,
    rulesOf(context),
  )
  savePerson(context, person, { state })
  recordOf(context, { kind: 'bled', who: person.name, roll, ...harmBetween(person.state, state) }, [
    person,
  ])
}

/** Each round of bandaging takes a bandage from the healer. With no healer it stops by itself. */
export function bandage(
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
  if (healer) {
    const bandages = healer.build.bandages - (done - found.bandaged)
    if (bandages < 0) refuse('noBandages', { name: healer.name })
    savePerson(context, healer, { build: { ...healer.build, bandages } })
  }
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
