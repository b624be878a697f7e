import type { crusadeApi } from '@api/play/crusade'
import type { Handlers } from '@main/engine/context'
import { groups } from '@main/store/schema'
import { daysOfFood } from '../camp/hunger'
import { holdingFor } from '../holding/holdings'
import { countsOver } from './counting'
import { outlookOf } from './outlook'

export const crusadeHandlers: Handlers<typeof crusadeApi> = {
  'crusade.food': (view) =>
    view.rows.list(groups).flatMap((group) => {
      const [days, holding] = [daysOfFood(view, group), holdingFor(view, group)?.name ?? null]
      return days === Infinity ? [] : { groupId: group.id, days, holding }
    }),
  'crusade.outlook': outlookOf,
  'crusade.counts': (view, { days }) => countsOver(view, days),
}
