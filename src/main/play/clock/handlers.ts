import { refuse } from '@api/base/errors'
import { LONGEST_WAIT_DAYS, type clockApi } from '@api/play/clock'
import { record } from '@main/base/chronicle/record'
import type { Handlers } from '@main/engine/context'
import { CAMPAIGN_ID, nowOf } from '@main/engine/current-campaign'
import { campaigns } from '@main/store/schema'
import { DAY } from '@rules/calendar/time'
import { shiftRoutines } from '../camp/routine'
import { passEffects } from '../effect/ending'
import { advanceClock } from './advance'
import { timeline } from './timeline'

export const clockHandlers: Handlers<typeof clockApi> = {
  'clock.advance': (context, { minutes }) => advanceClock(context, { minutes }),

  'clock.wait'(context) {
    const began = nowOf(context)
    const advance = advanceClock(context, {
      atMost: LONGEST_WAIT_DAYS * DAY,
      awaits: ({ reason }) => reason === 'reported',
    })
    return advance.reached > began || advance.stops.length > 0 ? advance : refuse('nothingToAwait')
  },

  'clock.set'(context, { time }) {
    const from = nowOf(context)
    if (time === from) return
    context.assume('now', from)
    context.rows.update(campaigns, CAMPAIGN_ID, { now: time })
    record(context, { kind: 'clockSet', by: time - from }, { secret: true })
    shiftRoutines(context, time - from)
    passEffects(context, Math.max(0, time - from))
  },

  'clock.timeline': (view, { days }) => timeline(view, days),
}
