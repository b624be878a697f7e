import type { roomApi } from '@api/play/room'
import { editRow, removeRow } from '@main/base/editing'
import type { Handlers } from '@main/engine/context'
import { removeWhere } from '@main/store/rows'
import { delves, rooms, ways } from '@main/store/schema'
import { changedReward } from '../reward/paying'
import { addRoom, addWay, requireRoomFields } from './building'
import { enterRoom, findWay, retreat, springTrap, takeReward } from './delving'
import { progressOf, viewSite } from './site'

export const roomHandlers: Handlers<typeof roomApi> = {
  'room.list': (view, { placeId }) => viewSite(view, placeId),

  'room.sites': (view) =>
    [...Map.groupBy(view.rows.list(rooms), ({ placeId }) => placeId)].map(([placeId, all]) =>
      progressOf(view, placeId, all),
    ),

  'room.create'(context, { placeId, fromId, ...fields }) {
    const id = addRoom(context, placeId, fields)
    if (fromId) addWay(context, fromId, id, null)
    return { id }
  },

  'room.edit'(context, { id, changes: { reward: parts, ...fields } }) {
    requireRoomFields(context, fields)
    const reward = parts && changedReward(context, context.rows.get(rooms, id).reward, parts)
    editRow(context, rooms, { id, changes: { ...fields, ...(reward && { reward }) } })
  },

  'room.remove'(context, { id }) {
    const { rows } = context
    const { placeId, entrance } = removeRow(context, rooms, id)
    for (const end of [{ fromId: id }, { toId: id }]) removeWhere(rows, ways, end)
    removeWhere(rows, delves, { roomId: id })
    const left = rows.list(rooms, { placeId })
    if (entrance && left[0] && !left.some((room) => room.entrance))
      rows.update(rooms, left[0].id, { entrance })
  },

  'room.join': (context, { fromId, toId, check }) => ({ id: addWay(context, fromId, toId, check) }),

  'room.editWay'(context, { id, changes: { check, ...changes } }) {
    const hiding = check !== undefined && { hiddenBy: check }
    editRow(context, ways, { id, changes: { ...changes, ...hiding } })
  },

  'room.removeWay'(context, { id }) {
    removeRow(context, ways, id)
  },

  'room.findWay': findWay,
  'room.enter': enterRoom,
  'room.retreat': retreat,
  'room.springTrap': springTrap,
  'room.takeReward': takeReward,
}
