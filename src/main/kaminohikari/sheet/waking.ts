import type { Stop } from '@api/play/clock'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { ClockMode } from '@main/engine/game'
import { named, recordFor, type Group } from '@main/play/group/groups'
import { groups } from '@main/store/schema'
import { routine } from '@rules/kaminohikari/attempt'
import { partsOf } from '@rules/kaminohikari/character'
import { has } from '@rules/kaminohikari/conditions'
import {
  afterTime,
  daysAwake,
  isRollDue,
  untilChange,
  WAKING_NEED,
} from '@rules/kaminohikari/wakefulness'
import { routineTrial } from '../rolls/routines'
import { characters } from './characters'
import { layCondition } from './conditions'
import { savePart } from './parts'
import { personOf, recordOf, savePerson, type Person } from './people'

function travellers(view: View): { person: Person; group: Group; isSleeping: boolean }[] {
  return view.rows.list(characters, { status: 'active' }).map(({ id, groupId, state }) => {
    const group = view.rows.get(groups, groupId)
    return {
      person: personOf(view, id),
      group,
      isSleeping: group.camp !== null || has(state, 'asleep'),
    }
  })
}

export const ritualEnds = ({ rows }: View): number[] =>
  rows
    .list(characters)
    .flatMap(({ build }) => partsOf(build, 'ritual').flatMap(({ endsAt }) => endsAt ?? []))

export const wakingTimes = (view: View): number[] =>
  travellers(view).map(
    ({ person, isSleeping }) =>
      nowOf(view) + untilChange(person.state, person.stats.earth.value, isSleeping),
  )

/** Whether a hero would end that much travel more tired, and has anything to gain from sleep. */
export const wouldTire = ({ rows }: View, party: Group, minutes: number): boolean =>
  rows
    .list(characters, { groupId: party.id, status: 'active' })
    .some(({ state }) => state.awake > 0 && daysAwake(afterTime(state, minutes, false)) > 0)

/** The hours pass for everyone who is awake, on the road or not. */
export function passHours(context: Context, minutes: number, mode: ClockMode): Stop[] {
  if (minutes === 0) return []
  return travellers(context).flatMap(({ person, group, isSleeping }): Stop[] => {
    const state = afterTime(person.state, minutes, isSleeping)
    savePerson(context, person, { state })
    if (daysAwake(state) > daysAwake(person.state)) {
      const level = daysAwake(state) < person.stats.earth.value ? 'fatigued' : 'exhausted'
      recordFor(context, group, { kind: 'tired', who: named(person), level }, [person.id])
    }
    if (isSleeping || mode === 'forecast' || !isRollDue(state.awake, person.stats.earth.value))
      return []

    const key = `waking/${person.id}/${nowOf(context)}`
    const trial = {
      key,
      attempt: routine(person, 'metal', 'recovery'),
      need: WAKING_NEED,
      ofWorld: true,
    }
    if (
      routineTrial(
        context,
        { ...person, state },
        { ...trial, purpose: 'waking', ignoring: 'tired' },
      )
    )
      return []
    layCondition(context, person.id, { kind: 'asleep' })
    return [{ reason: 'asleep', subject: person.name }]
  })
}

export function finishRituals(context: Context): Stop[] {
  return context.rows.list(characters).flatMap(({ id, build }) =>
    partsOf(build, 'ritual')
      .filter(({ endsAt }) => endsAt !== null && endsAt <= nowOf(context))
      .map((ritual): Stop => {
        const [person, { name, minutes }] = [personOf(context, id), ritual]
        savePart(context, person, { ...ritual, endsAt: null })
        recordOf(context, { kind: 'ritual', who: person.name, name, minutes, stage: 'complete' }, [
          person,
        ])
        return { reason: 'ritual', subject: name }
      }),
  )
}
