import { refuse } from '@api/base/errors'
import type { outlookApi } from '@api/gekokujo/camp'
import type { campApi } from '@api/play/camp'
import { gameOf } from '@main/app/games'
import type { Context, Handlers } from '@main/engine/context'
import { outlookOf } from '@main/gekokujo/camp/making'
import { groups } from '@main/store/schema'
import { advanceClock } from '../clock/advance'
import { holderOf, named, recordFor, requireFree } from '../group/groups'
import { blankCamp, pitch } from './own-camp'

const sleep = (context: Context, groupId: string) =>
  advanceClock(context, { awaits: (stop) => stop.groupId === groupId && stop.reason === 'rested' })

function campedGroup(context: Context, groupId: string) {
  const group = context.rows.get(groups, groupId)
  context.about(group.name)
  return group.camp ? group : refuse('notResting')
}

export const campHandlers: Handlers<typeof campApi & typeof outlookApi> = {
  'camp.outlook': outlookOf,

  'camp.rest'(context, plan) {
    const group = context.rows.get(groups, plan.groupId)
    requireFree(context, group)
    context.about(group.name)
    if (group.kind === 'party') gameOf(context).rest.makeCamp(context, group, plan)
    else pitch(context, group, blankCamp(plan.rest))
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
  },
}
