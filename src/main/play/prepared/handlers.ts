import type { Site } from '@api/base/fields'
import type { preparedApi } from '@api/play/prepared'
import { NO_REWARD } from '@api/play/reward'
import { createRow, editRow, removeRow } from '@main/base/editing'
import type { Handlers, View } from '@main/engine/context'
import { maps, prepared } from '@main/store/schema'
import { requireOnMap } from '@main/world/map/survey'
import { requireFoes } from '@main/world/table/listed-foes'
import { changedReward, requireReward } from '../reward/paying'

const UNPINNED = { mapId: null, hex: null }
const USUAL = { ...UNPINNED, kind: 'fight', rating: null, at: null, used: false } as const

function pinned({ rows }: View, site: Site | null | undefined) {
  if (site) requireOnMap(rows.get(maps, site.mapId), [site.hex])
  return site === null ? UNPINNED : site
}

export const preparedHandlers: Handlers<typeof preparedApi> = {
  'prepared.list': ({ rows }) => rows.list(prepared),

  'prepared.create': (context, { site, ...fields }) => {
    requireFoes(context, fields.foes)
    requireReward(context, fields.reward)
    return createRow(context, prepared, 'prepared', {
      ...USUAL,
      foes: [],
      reward: NO_REWARD,
      ...fields,
      ...pinned(context, site),
    })
  },

  'prepared.edit': (context, { id, changes: { site, reward: parts, ...fields } }) => {
    requireFoes(context, fields.foes)
    const reward = parts && changedReward(context, context.rows.get(prepared, id).reward, parts)
    const changes = { ...fields, ...(reward && { reward }), ...pinned(context, site) }
    editRow(context, prepared, { id, changes })
  },

  'prepared.remove'(context, { id }) {
    removeRow(context, prepared, id)
  },
}
