import type { Stop } from '@api/play/clock'
import type { Context, View } from '@main/engine/context'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import type { ClockMode } from '@main/engine/game'
import { groups } from '@main/store/schema'
import type { Concern } from '../clock/concern'
import { takingPart } from '../clock/taking-part'
import { named, rationsPerRest, recordFor, type Group } from '../group/groups'
import { rationsAtHand } from '../holding/holdings'
import { blankCamp } from './own-camp'
import { endRest } from './resting'
import { changeRoutine, NIGHT } from './routine'

const bedtimeOf = ({ routine }: Group): number => routine?.bedAt ?? Infinity

/** The GM is told once, at bedtime, while there is still time to do something about it. */
const needsWarning = (view: View, group: Group, mode: ClockMode): boolean =>
  mode === 'play' &&
  group.kind === 'party' &&
  !group.routine?.warned &&
  rationsAtHand(view, group) < rationsPerRest(view, group)

function warn(context: Context, party: Group): Stop[] {
  const entry = { kind: 'foodLow', group: named(party), days: 0 } as const
  changeRoutine(context, party.id, { warned: true })
  recordFor(context, party, entry)
  return [{ reason: 'hungry', groupId: party.id, told: [entry] }]
}

function rise(context: Context, group: Group): Stop[] {
  context.rows.update(groups, group.id, { lastRestBegan: bedtimeOf(group) })
  return endRest(context, group, { ...blankCamp('normal'), idle: true })
}

/** The nights that idle groups take by themselves. Nobody waits for them. */
export const DAILY_LIFE: Concern = {
  milestones(view, mode) {
    if (!rulesOf(view).dailyLife) return []
    const now = nowOf(view)
    const times = view.rows.list(groups).flatMap((group) => {
      const bedAt = bedtimeOf(group)
      if (group.kind === 'party' && bedAt > now) return bedAt
      if (bedAt <= now && needsWarning(view, group, mode)) return now
      return bedAt + NIGHT > now ? bedAt + NIGHT : []
    })
    return [Math.min(...times)]
  },

  due(context, { mode, onlyId }) {
    if (!rulesOf(context).dailyLife) return []
    const now = nowOf(context)
    return takingPart(context, onlyId).flatMap((group) => {
      const bedAt = bedtimeOf(group)
      if (bedAt + NIGHT === now) return rise(context, group)
      return bedAt <= now && needsWarning(context, group, mode) ? warn(context, group) : []
    })
  },
}
