import type { squadApi } from '@api/play/squad'
import type { Handlers } from '@main/engine/context'
import { groups } from '@main/store/schema'
import { riskOf } from '../skirmish/risk'
import { outlookOf } from './outlook'
import { enqueue, requeue } from './queue'
import { recruit, recruitingOf } from './recruiting'

export const squadHandlers: Handlers<typeof squadApi> = {
  'squad.queue': enqueue,
  'squad.unqueue': (context, { groupId, index }) => requeue(context, groupId, index),
  'squad.reorder': (context, { groupId, index, toIndex }) =>
    requeue(context, groupId, index, toIndex),
  'squad.outlook': outlookOf,

  'squad.risks': (view) =>
    Object.fromEntries(
      view.rows.list(groups, { kind: 'squad' }).flatMap((squad) => {
        const risk = riskOf(view, squad)
        return risk ? [[squad.id, risk] as const] : []
      }),
    ),

  'squad.recruiting': (view, { id }) => recruitingOf(view, id),
  'squad.recruit': (context, { id, heads }) => recruit(context, id, heads),
}
