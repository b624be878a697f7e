import type { Unwell } from '@api/play/travel'
import type { Game, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { Group } from '@main/play/group/groups'
import { lapseOf } from '@rules/effect'
import { untilRested } from '@rules/kaminohikari/wakefulness'
import { passUndertakings, undertakingEnds, workInHand } from '../art/undertaking'
import { activePeople, type Person } from '../sheet/people'
import { healingTimes, healWhatIsDue } from '../wounds/healing'
import { conditionLapses, passConditions } from './conditions'
import { drainOfuda, ofudaLapses } from './ofuda'
import { bleedingStops, isBeingHurt, passRounds, roundTimes } from './rounds'
import { passHours, wakingTimes } from './waking'

export const clock: Game['clock'] = {
  appointments: (view, mode) =>
    mode === 'play' ? [...undertakingEnds(view), ...roundTimes(view)] : [],
  milestones: (view) => [
    ...wakingTimes(view),
    ...conditionLapses(view),
    ...ofudaLapses(view),
    ...healingTimes(view),
  ],

  elapse(context, minutes, mode) {
    const stops = mode === 'play' && minutes > 0 ? passRounds(context) : []
    if (minutes > 0) {
      stops.push(...passHours(context, minutes, mode))
      drainOfuda(context, minutes)
    }
    passConditions(context, minutes)
    healWhatIsDue(context)
    if (mode === 'forecast') return stops
    return [...stops, ...passUndertakings(context), ...bleedingStops(context)]
  },
}

/** One who sleeps with no end in sight is carried, as the dying are. */
function sleepLeft(view: View, { state }: Person): number {
  const [now, sleep] = [nowOf(view), state.conditions.find(({ kind }) => kind === 'asleep')]
  if (!sleep || state.dying) return 0
  return sleep.ends ? (lapseOf(sleep.ends, now) ?? now) - now : untilRested(state)
}

export const unwellIn = (view: View, { id }: Group): Unwell[] =>
  activePeople(view, id).flatMap((person) => {
    const [{ name, state }, waits] = [person, sleepLeft(view, person)]
    const troubles = [
      waits > 0 && 'asleep',
      state.bleeds.length > 0 && 'bleeding',
      isBeingHurt(view, person) && 'hurt',
      state.dying && 'dying',
    ] as const
    return [
      ...troubles.flatMap((trouble) =>
        trouble ? { name, trouble, waits: trouble === 'asleep' ? waits : 0 } : [],
      ),
      ...workInHand(view, person).map((work) => ({
        name,
        trouble: 'working' as const,
        waits: 0,
        work,
      })),
    ]
  })
