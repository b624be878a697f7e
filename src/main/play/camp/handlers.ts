import { refuse } from '@api/base/errors'
import type { campApi } from '@api/play/camp'
import type { Context, Handlers } from '@main/engine/context'
import { groups } from '@main/store/schema'
import { advanceClock } from '../clock/advance'
import { holderOf, named, recordFor, requireFree } from '../group/groups'
import { blankCamp, startCamp } from './own-camp'

const sleep = (context: Context, groupId: string) =>
  advanceClock(context, { awaits: (stop) => stop.groupId === groupId && stop.reason === 'rested' })

function campedGroup(context: Context, groupId: string) {
  const group = context.rows.get(groups, groupId)
  context.about(group.name)
  return group.camp ? group : refuse('notResting')
}

export const campHandlers: Handlers<typeof campApi> = {
  'camp.rest'(context, plan) {
    const group = context.rows.get(groups, plan.groupId)
    requireFree(context, group)
    context.about(group.name)
    if (group.kind === 'party') context.game.rest.makeCamp(context, group, plan)
    else startCamp(context, group, blankCamp(plan.rest))
    return sleep(context, group.id)
  },

  'camp.resume'(context, { groupId }) {
    campedGroup(context, groupId)
    return holderOf(context, groupId) ? refuse('groupHeld') : sleep(context, groupId)
  },

  'camp.break'(context, { groupId }) {
    const group = campedGroup(context, groupId)
    context.rows.update(groups, groupId, { camp: null, lastRestBegan: null })
    recordFor(context, group, { kind: 'campBroken', group: named(group) })
    if (group.camp) context.game.rest.abandon?.(context, group.camp)
  },
}
