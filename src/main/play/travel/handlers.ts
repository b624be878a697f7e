import { refuse } from '@api/base/errors'
import type { travelApi } from '@api/play/travel'
import type { Handlers } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { groups } from '@main/store/schema'
import { advanceClock, afterHexes } from '../clock/advance'
import { holderOf } from '../group/groups'
import { forecast } from './forecast'
import { giveOrder, halt } from './orders'

export const travelHandlers: Handlers<typeof travelApi> = {
  'travel.forecast': forecast,
  'travel.order': giveOrder,
  'travel.halt': (context, { groupId }) => halt(context, groupId),

  'travel.march'(context, { oneHex, ...plan }) {
    const { rows } = context
    const { groupId } = plan
    const { kind, camp } = rows.get(groups, groupId)
    if (holderOf(context, groupId)) refuse('groupHeld')
    if (camp && !camp.planned && kind === 'party') refuse('groupResting')
    giveOrder(context, plan)

    const { length } = rows.get(groups, groupId).route
    if (length === 0) return { reached: nowOf(context), stops: [] }
    const advance = advanceClock(context, { awaits: afterHexes(groupId, oneHex ? 1 : length) })
    if (oneHex && kind === 'party') rows.update(groups, groupId, { halted: true })
    return advance
  },
}
