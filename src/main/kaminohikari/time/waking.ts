import type { Stop } from '@api/play/clock'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { ClockMode } from '@main/engine/game'
import { isAsleepAt } from '@main/play/camp/routine'
import { named, recordFor, type Group } from '@main/play/group/groups'
import { groups } from '@main/store/schema'
import { routine } from '@rules/kaminohikari/attempt'
import { has } from '@rules/kaminohikari/conditions'
import {
  afterTime,
  daysAwake,
  isRested,
  isRollDue,
  untilChange,
  WAKING_NEED,
} from '@rules/kaminohikari/wakefulness'
import { routineTrial } from '../rolls/routines'
import { characters } from '../sheet/characters'
import { layCondition, liftConditions } from '../sheet/conditions'
import { personOf, savePerson, type Person } from '../sheet/people'

/** `since` is when the stretch of time that is asked about begins. */
function travellers(
  view: View,
  since: number,
): { person: Person; group: Group; isSleeping: boolean }[] {
  return view.rows.list(characters, { status: 'active' }).map(({ id, groupId, state }) => {
    const group = view.rows.get(groups, groupId)
    return {
      person: personOf(view, id),
      group,
      isSleeping: isAsleepAt(view, group, since) || has(state, 'asleep'),
    }
  })
}

export const wakingTimes = (view: View): number[] =>
  travellers(view, nowOf(view))
    .filter(({ person, isSleeping }) => isSleeping || !person.state.dying)
    .map(
      ({ person, isSleeping }) =>
        nowOf(view) + untilChange(person.state, person.stats.earth.value, isSleeping),
    )

/** Whether a hero would end that much travel more tired, and has anything to gain from sleep. */
export const wouldTire = ({ rows }: View, party: Group, minutes: number): boolean =>
  rows
    .list(characters, { groupId: party.id, status: 'active' })
    .some(({ state }) => state.awake > 0 && daysAwake(afterTime(state, minutes, false)) > 0)

function staysAwake(context: Context, person: Person): boolean {
  return routineTrial(context, person, {
    key: `waking/${person.id}/${nowOf(context)}`,
    attempt: routine(person, 'metal', 'recovery'),
    need: WAKING_NEED,
    ofWorld: true,
    purpose: 'waking',
    ignoring: 'tired',
  })
}

/** The hours pass for everyone who is awake, on the road or not. */
export function passHours(context: Context, minutes: number, mode: ClockMode): Stop[] {
  return travellers(context, nowOf(context) - minutes).flatMap(
    ({ person, group, isSleeping }): Stop[] => {
      const [{ id, stats }, state] = [person, afterTime(person.state, minutes, isSleeping)]
      savePerson(context, person, { state })
      if (isRested(state))
        liftConditions(
          context,
          id,
          ({ kind, ends }) => !ends && (kind === 'tired' || kind === 'asleep'),
        )
      if (daysAwake(state) > daysAwake(person.state)) {
        const level = daysAwake(state) < stats.earth.value ? 'fatigued' : 'exhausted'
        recordFor(context, group, { kind: 'tired', who: named(person), level }, [id])
      }
      const rolls = mode === 'play' && !isSleeping && !state.dying
      if (!rolls || !isRollDue(state.awake, stats.earth.value)) return []
      if (staysAwake(context, { ...person, state })) return []
      layCondition(context, id, { kind: 'asleep' })
      return [{ reason: 'asleep', subject: person.name }]
    },
  )
}
