import { readDice } from '@api/base/dice'
import { refuse } from '@api/base/errors'
import type { Stop } from '@api/play/clock'
import type { Context, View } from '@main/engine/context'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import { effects } from '@main/store/schema'
import { boundsOf } from '@rules/dice/bounds'
import { ROUNDS_PER_MINUTE } from '@rules/effect'
import type { Borne } from '@rules/kaminohikari/effects'
import { harmBetween } from '@rules/kaminohikari/wounds'
import { canMend, rollingOn, tick } from '../effect/each-round'
import { personOf, savePerson, type Person } from '../sheet/people'
import { bleed } from '../wounds/bleeding'
import { peopleOffBoard } from './board'

/** Whether any roll of it could change its bearer. */
function canTell(view: View, { state, stats }: Person, effect: Borne): boolean {
  const [least, most] = boundsOf(readDice(effect.eachRound))
  const addsUp = effect.isBleed && rulesOf(view).bleeding !== 'asDamage'
  const shrugsOff = addsUp || state.dying ? 0 : stats.threshold.value
  return -least > shrugsOff || (most > 0 && state.wounds.some(canMend))
}

const tellingOn = (view: View, person: Person): Borne[] =>
  rollingOn(person).filter((effect) => canTell(view, person, effect))

const isLeft = ({ state }: Person, { id, isBleed }: Borne): boolean =>
  !isBleed || (state.letBleed?.includes(id) ?? false)

const runningOn = (view: View, person: Person): Borne[] =>
  tellingOn(view, person).filter((effect) => isLeft(person, effect))

/** Whether an effect other than a bleed would wound them as time passes. */
export const isBeingHurt = (view: View, person: Person): boolean =>
  tellingOn(view, person).some(
    ({ isBleed, eachRound }) => !isBleed && boundsOf(readDice(eachRound))[0] < 0,
  )

const awaitingBandage = (view: View): Person[] =>
  rulesOf(view).stopsForBleeding
    ? peopleOffBoard(view).filter((person) =>
        tellingOn(view, person).some((effect) => !isLeft(person, effect)),
      )
    : []

/** The clock does not start for an open bleed, and goes minute by minute while rounds matter. */
export function roundTimes(view: View): number[] {
  if (awaitingBandage(view).length > 0) return [nowOf(view)]
  const isRunning = peopleOffBoard(view).some((person) => runningOn(view, person).length > 0)
  return isRunning ? [nowOf(view) + 1] : []
}

export const bleedingStops = (view: View): Stop[] =>
  awaitingBandage(view).map(({ name }) => ({ reason: 'bleeding', subject: name }))

export function letBleed(context: Context, person: Person): void {
  const { name, state } = person
  if (state.bleeds.length === 0) refuse('notBleeding', { name })
  savePerson(context, person, { state: { ...state, letBleed: state.bleeds.map(({ id }) => id) } })
}

function lastsUntil({ rows }: View, { id }: Borne, round: number): boolean {
  const ends = rows.find(effects, id)?.ends
  return ends?.kind !== 'rounds' || round <= ends.rounds
}

/** One roll of one round; says whether it felled them. */
function rollOnClock(context: Context, id: string, effect: Borne, round: number): boolean {
  const person = personOf(context, id)
  const key = `round/${id}/${effect.id}/${nowOf(context)}/${round}`
  if (effect.isBleed) bleed(context, person, effect.id, key)
  else tick(context, person, effect, key)
  return harmBetween(person.state, personOf(context, id).state).fell !== null
}

/** The rounds of the minute that has just passed. They break off where someone falls. */
function passMinute(context: Context, id: string): boolean {
  for (let round = 1; round <= ROUNDS_PER_MINUTE; round++) {
    const running = runningOn(context, personOf(context, id))
    for (const effect of running.filter((each) => lastsUntil(context, each, round))) {
      if (!rollOnClock(context, id, effect, round)) continue
      const fallen = personOf(context, id)
      savePerson(context, fallen, { state: { ...fallen.state, letBleed: [] } })
      return true
    }
  }
  return false
}

export const passRounds = (context: Context): Stop[] =>
  peopleOffBoard(context).flatMap(({ id, name, state }): Stop[] => {
    const fell = passMinute(context, id)
    const { ordinary, serious } = harmBetween(state, personOf(context, id).state)
    return fell || ordinary + serious > 0 ? [{ reason: 'hurt', subject: name }] : []
  })
