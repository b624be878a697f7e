import type { Injury } from '@api/kaminohikari/wounds'
import type { Context } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { routine } from '@rules/kaminohikari/attempt'
import { withOffer } from '@rules/kaminohikari/consequences'
import { woundMultiplierOf, type BodyPart } from '@rules/kaminohikari/location'
import {
  afterHit,
  bleedingOf,
  concentrationNeed,
  harmBetween,
  wounded,
  type Wound,
} from '@rules/kaminohikari/wounds'
import { loseConcentration } from '../combat/carrying'
import { inRounds } from '../combat/fighters'
import { loosenTies } from '../combat/ties'
import { routineTrial } from '../rolls/routines'
import { personOf, recordOf, savePerson, type Person } from '../sheet/people'

export interface Blow {
  damage: number
  part: BodyPart | null
  bleeds: boolean
  note: string
}

interface Telling {
  /** Goes before the key of the roll to keep concentration. */
  keys?: string
  /** Writes the entry that tells of the hit, ahead of whatever follows from it. */
  tell: (injury: Injury | null) => void
}

/** What follows in a fight. Concentration is rolled as the victim was before the wound. */
function shake(context: Context, before: Person, keys = ''): void {
  const fighter = inRounds(context, before.id)
  if (!fighter) return
  if (fighter.turn.concentrating) {
    const need = concentrationNeed(harmBetween(before.state, fighter.state))
    const trial = { key: `${keys}concentration`, attempt: routine(before, 'metal', 'recovery') }
    if (
      need === null ||
      !routineTrial(context, before, { ...trial, need, purpose: 'concentration' })
    )
      loseConcentration(context, fighter)
  }
  loosenTies(context, fighter.token.fightId)
}

function injure(context: Context, person: Person, { damage, part, note, ...hit }: Blow): Injury {
  const blow = { damage, part, note, woundMultiplier: woundMultiplierOf(part) }
  const hurt = afterHit(person.state, person.stats.threshold.value, blow, rulesOf(context))
  const bleeds = hit.bleeds && bleedingOf(damage).dice !== null
  const opened = bleeds ? [{ id: context.newId('bleed', person.id), damage, bandaged: 0 }] : []
  const state = { ...withOffer(person.state, hurt), bleeds: [...hurt.bleeds, ...opened] }
  savePerson(context, person, { state })
  return { ...harmBetween(person.state, state), damage, part, bleeds }
}

/** Every hit comes in here, in a fight or out of it. One that deals no damage is `null`. */
export function takeHit(context: Context, id: string, blow: Blow | null, how: Telling): void {
  const person = personOf(context, id)
  how.tell(blow && injure(context, person, blow))
  shake(context, person, how.keys)
}

/** A hit with an entry of its own. */
export function hitAloud(context: Context, person: Person, blow: Blow): void {
  const told = { kind: 'injured', who: person.name, note: blow.note } as const
  takeHit(context, person.id, blow, {
    tell: (injury) => injury && recordOf(context, { ...told, ...injury }, [person]),
  })
}

export const harm = (context: Context, id: string, damage: number): void =>
  hitAloud(context, personOf(context, id), { damage, part: null, bleeds: false, note: '' })

/** A wound on the GM's word, with no damage to judge. */
export function addWound(context: Context, person: Person, wound: Wound): void {
  const state = withOffer(
    person.state,
    wounded(person.state, person.stats.threshold.value, wound, 1),
  )
  savePerson(context, person, { state })
  const harm = harmBetween(person.state, state)
  recordOf(context, { kind: 'wounded', who: person.name, note: wound.note, ...harm }, [person])
  shake(context, person)
}

export function setDying(context: Context, person: Person, dying: boolean): void {
  const [{ felledBy, ...body }, who] = [person.state, person.name]
  const wounds = felledBy ? [...body.wounds, felledBy] : body.wounds
  const state = dying
    ? { ...person.state, dying, doomed: false }
    : withOffer(body, { ...body, wounds, dying, doomed: false })
  savePerson(context, person, { state })
  if (dying === person.state.dying) return
  if (!dying) return recordOf(context, { kind: 'healed', who, severity: 'dying' }, [person])
  recordOf(context, { kind: 'wounded', who, note: '', ...harmBetween(person.state, state) }, [
    person,
  ])
  shake(context, person)
}
