import { refuse } from '@api/errors'
import type { travelApi } from '@api/travel'
import type { Handlers } from '../../campaign/context'
import { groups } from '../../store/schema'
import { advanceClock } from '../clock/advance'
import { holderOf } from '../group/groups'
import { forecast } from './forecast'
import { sendGroup } from './orders'

export const travelHandlers: Handlers<typeof travelApi> = {
  'travel.forecast': (view, { groupId, to }) => forecast(view, groupId, to),

  'travel.order': (context, { groupId, to }) => sendGroup(context, groupId, to),

  'travel.halt'(context, { groupId }) {
    context.about(context.rows.get(groups, groupId).name)
    context.rows.update(groups, groupId, { route: [], progress: 0, halted: false })
  },

  'travel.march'(context, { groupId, to, oneHex }) {
    const { rows } = context
    const { kind, camp } = rows.get(groups, groupId)
    if (holderOf(context, groupId)) refuse('groupHeld')
    if (camp && kind === 'party') refuse('groupResting')
    sendGroup(context, groupId, to)
    const awaits = { groupId, reason: oneHex ? 'entered' : 'arrived' } as const
    const advance = advanceClock(context, { awaits })
    if (oneHex && kind === 'party') rows.update(groups, groupId, { halted: true })
    return advance
  },
}
