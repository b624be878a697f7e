import { refuse } from '@api/base/errors'
import type { Stop } from '@api/play/clock'
import type { travelApi } from '@api/play/travel'
import type { Handlers } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { groups } from '@main/store/schema'
import { advanceClock, afterHexes } from '../clock/advance'
import { holderOf } from '../group/groups'
import { errandOf, untilHandover } from '../squad/supply'
import { forecast } from './forecast'
import { giveOrder, halt } from './orders'

export const travelHandlers: Handlers<typeof travelApi> = {
  'travel.forecast': forecast,
  'travel.order': giveOrder,
  'travel.halt': (context, { groupId }) => halt(context, groupId),

  'travel.march'(context, { oneHex, toWork, ...plan }) {
    const { rows } = context
    const { groupId } = plan
    const { kind, camp } = rows.get(groups, groupId)
    if (holderOf(context, groupId)) refuse('groupHeld')
    if (camp && !camp.planned && kind === 'party') refuse('groupResting')
    giveOrder(context, plan)

    const { route, standingOrder: order } = rows.get(groups, groupId)
    const { length } = route
    if (length === 0 && toWork && order?.task.kind === 'salvage') {
      const awaits = (stop: Stop) => stop.groupId === groupId && stop.reason === 'reported'
      return advanceClock(context, { awaits })
    }
    const stage = errandOf(context, rows.get(groups, groupId))?.stage
    if (stage ? stage === 'waiting' : length === 0) return { reached: nowOf(context), stops: [] }
    const arrives =
      stage && !oneHex ? untilHandover(context, groupId) : afterHexes(groupId, oneHex ? 1 : length)
    const awaits = (stop: Stop) => arrives(stop) || (stop.displacedIds?.includes(groupId) ?? false)
    const advance = advanceClock(context, { awaits })
    if (oneHex && kind === 'party') rows.update(groups, groupId, { halted: true })
    return advance
  },
}
