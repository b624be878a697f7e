import type { View } from '@main/engine/context'
import { campaignOf, nowOf } from '@main/engine/current-campaign'
import type { ClockMode } from '@main/engine/game'
import { nextDawn, nextWeek } from '@rules/calendar/rhythm'
import type { Concern } from './concern'

/** Spares the clock a visit while there is nothing to do. */
type Applies = (view: View, mode: ClockMode) => boolean

const recurring =
  (next: (view: View, after: number) => number) =>
  (due: Concern['due'], applies: Applies = () => true): Concern => ({
    milestones: (view, mode) => (applies(view, mode) ? [next(view, nowOf(view))] : []),
    due(context, tick) {
      const now = nowOf(context)
      const hasCome = tick.minutes > 0 && next(context, now - 1) === now
      return hasCome && applies(context, tick.mode) ? due(context, tick) : []
    },
  })

export const eachDawn = recurring((_view, after) => nextDawn(after))

export const eachWeek = recurring((view, after) => nextWeek(campaignOf(view).calendar, after))
