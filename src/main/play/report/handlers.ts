import { refuse } from '@api/base/errors'
import { PARTY_ID } from '@api/play/group'
import type { reportApi } from '@api/play/report'
import type { Handlers } from '@main/engine/context'
import { encounters, reports } from '@main/store/schema'
import { changeStore } from '../group/groups'

export const reportHandlers: Handlers<typeof reportApi> = {
  'report.list': ({ rows }) => rows.list(reports),

  // After a retcon some may never have come, which is no conflict.
  'report.dismiss'({ rows }, { ids }) {
    for (const id of ids) rows.remove(reports, id)
  },

  'report.collect'(context, { id, takings }) {
    const { rows } = context
    const { entry, site } = rows.get(reports, id)
    if (entry.kind !== 'salvaged') refuse('noSalvage')
    const reason = entry.group.name ?? ''
    context.about(reason)
    rows.remove(reports, id)
    for (const field of site ? rows.list(encounters, { ...site, salvage: 'waiting' }) : []) {
      rows.update(encounters, field.id, { salvage: 'taken' })
    }
    changeStore(context, PARTY_ID, { store: 'treasury', by: takings, reason })
  },
}
