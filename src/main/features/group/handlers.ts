import { refuse } from '@api/errors'
import type { groupApi } from '@api/group'
import type { Handlers } from '../../campaign/context'
import { removeWhere } from '../../store/rows'
import { groups, maps, visits } from '../../store/schema'
import { createRow, editRow, removeRow } from '../editing'
import { requireOnMap, spotOf } from '../map/survey'
import { BLANK_GROUP, changeStore, holderOf, lookAround, named, recordFor } from './groups'
import { viewGroup } from './view'

export const groupHandlers: Handlers<typeof groupApi> = {
  'group.list': (view) => view.rows.list(groups).map((group) => viewGroup(view, group)),

  'group.create': (context, fields) =>
    createRow(context, groups, 'group', { ...BLANK_GROUP, ...fields }),

  'group.edit': (context, edit) => editRow(context, groups, edit),

  'group.remove'(context, { id }) {
    if (holderOf(context, id)) refuse('groupHeld')
    if (removeRow(context, groups, id).kind === 'party') refuse('squadOnly')
    removeWhere(context.rows, visits, { groupId: id })
  },

  'group.place'(context, { id, mapId, hex }) {
    const { rows } = context
    requireOnMap(rows.get(maps, mapId), [hex])
    const group = { ...rows.get(groups, id), mapId, hex }
    context.about(group.name)
    rows.update(groups, id, { mapId, hex, route: [], progress: 0, halted: false })
    lookAround(context, group)
    recordFor(context, group, { kind: 'placed', group: named(group), at: spotOf(rows, mapId, hex) })
  },

  'group.supply'(context, { id, ...change }) {
    context.about(context.rows.get(groups, id).name)
    changeStore(context, id, change)
  },
}
